import { buildWasm } from "./cmake.ts";
import { npmPackages } from "./toolchain.ts";

npmPackages();
buildWasm();
// Imported only now, because it needs the packages that were just installed.
const { bundle } = await import("./bundle.ts");
await bundle();
