import binary from "../../build/wasm/binary.ts";
import instantiate, { type MainModule } from "../../build/wasm/solver.js";

/** The WebAssembly module with views of its memory, which never grows. See wasm/bindings.cpp. */
export interface Module {
  readonly wasm: MainModule;
  /** The window, as text going in and as numbers coming out. */
  readonly text: Uint8Array;
  readonly ints: Int32Array;
  readonly grid: Uint8Array;
  /** The position whose board is in the workspace, if any. */
  holder?: object | undefined;
}

async function start(): Promise<Module> {
  // Compressing before Base64 makes the served, gzipped script about 7% smaller.
  const gzip = new Blob([Uint8Array.from(atob(binary), (char) => char.charCodeAt(0))]);
  const stream = gzip.stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  // Compiled here, because Emscripten's loader never settles its promise after a failure.
  await WebAssembly.compile(bytes);
  const wasm = await instantiate({ wasm: bytes });
  const { buffer }: Uint8Array = wasm.HEAPU8;
  return {
    wasm,
    text: new Uint8Array(buffer, wasm.windowAddress(), wasm.windowBytes()),
    ints: new Int32Array(buffer, wasm.windowAddress(), wasm.windowBytes() / 4),
    grid: new Uint8Array(buffer, wasm.gridAddress()),
  };
}

let module: Promise<Module> | undefined;

/** One instance serves every board: browsers allow only so many WebAssembly memories. */
export function loadModule(): Promise<Module> {
  module ??= start();
  return module;
}
