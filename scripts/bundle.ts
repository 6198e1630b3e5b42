// Writes dist/: the embed script, the site and the package.

import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "vite";
import { root, run, step } from "./shell.ts";

const at = (path: string): string => join(root, path);

/** A classic script is decoded in the charset of the page that loads it, so it must be ASCII. */
const ascii: Plugin = {
  name: "ascii",
  generateBundle(_, bundle) {
    const escaped = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
    for (const file of Object.values(bundle)) {
      if (file.type === "chunk") file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
    }
  },
};

/** Templates are indented for people. In HTML any run of white space means the same as one space. */
const dedent: Plugin = {
  name: "dedent",
  transform: { filter: { id: `${at("web")}/**/*.ts` }, handler: (code) => code.replace(/\n\s+/g, "\n") },
};

const shared = { root, configFile: false, logLevel: "warn" } as const;
/** Old browsers must at least parse the scripts, to say that they are too old. CSS stays as written. */
const targets = {
  target: "es2022",
  cssTarget: ["chrome123", "firefox120", "safari17.5"],
  emptyOutDir: false,
};

/** One classic script, since modules do not load from `file://` or without CORS. */
async function script(entry: string, outDir: string, file: string): Promise<void> {
  const lib = { entry: at(entry), name: "gridnim", fileName: () => file };
  await build({
    ...shared,
    plugins: [dedent, ascii],
    build: { ...targets, outDir, lib: { ...lib, formats: ["iife"] } },
  });
}

export async function bundle(): Promise<void> {
  step("Bundling the embed script, the site and the package");
  rmSync(at("dist"), { recursive: true, force: true });
  await script("web/elements.ts", "dist", "gridnim.js");
  await script("web/site/app.ts", "dist/site", "app.js");
  await script("web/site/embed.ts", "dist/site", "embed.js");
  cpSync(at("web/site/pages"), at("dist/site"), { recursive: true });
  cpSync(at("dist/gridnim.js"), at("dist/site/gridnim.js"));
  await build({
    ...shared,
    build: {
      ...targets,
      outDir: "dist/package",
      minify: false,
      cssMinify: true,
      lib: { entry: { index: at("web/solver/index.ts"), elements: at("web/elements.ts") }, formats: ["es"] },
      rolldownOptions: { external: /^lit\b/ },
    },
  });
  run("npx", "tsc", "--project", "web/tsconfig.package.json");
}
