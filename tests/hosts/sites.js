// Small real sites, each following its recipe in docs/embedding.md.

import { readFileSync } from "node:fs";
import { DIST } from "../browser/support.js";

const script = readFileSync(`${DIST}/gridnim.js`);
const TAG = '<path-game board="#../..."></path-game>';
const home = (link, board = TAG) =>
  `# Home\n\nBefore the board.\n\n${board}\n\nAfter the board: [Onwards](${link})\n`;
const other = "# Elsewhere\n\nNothing here.\n";
const module = (name) => readFileSync(`${import.meta.dirname}/node_modules/${name}`);

export const SITES = {
  "MkDocs Material": {
    build: ["mkdocs", "build", "--strict", "--site-dir", "out"],
    files: {
      "mkdocs.yml": `site_name: Test
site_url: http://127.0.0.1/
extra_javascript: [gridnim.js]
theme:
  name: material
  font: false
  features: [navigation.instant]
  palette:
    - { scheme: default, toggle: { icon: material/brightness-7, name: Go dark } }
    - { scheme: slate, toggle: { icon: material/brightness-4, name: Go light } }
`,
      "docs/gridnim.js": script,
      "docs/index.md": home("other.md"),
      "docs/other.md": other,
    },
    instant: true,
    darken: (page) => page.getByTitle("Go dark").click(),
  },

  mdBook: {
    build: ["mdbook", "build", "--dest-dir", "out"],
    files: {
      "book.toml": '[book]\ntitle = "Test"\n[output.html]\nadditional-js = ["gridnim.js"]\n',
      "gridnim.js": script,
      "src/SUMMARY.md": "- [Home](index.md)\n- [Other](other.md)\n",
      "src/index.md": home("other.md"),
      "src/other.md": other,
    },
    async darken(page) {
      await page.getByRole("button", { name: "Change theme" }).click();
      await page.getByRole("menuitem", { name: "Navy" }).click();
    },
  },

  Docusaurus: {
    build: ["npx", "docusaurus", "build", ".", "--out-dir", "out"],
    files: {
      "package.json": "{}",
      "docusaurus.config.mjs": `export default {
        title: "Test", url: "http://127.0.0.1", baseUrl: "/", trailingSlash: true,
        scripts: [{ src: "/gridnim.js", defer: true }],
        presets: [["classic", { blog: false, docs: { routeBasePath: "/" } }]],
      };`,
      "static/gridnim.js": script,
      "docs/index.md": home("other.md"),
      "docs/other.md": other,
    },
    instant: true,
    darken: (page) => page.getByRole("button", { name: /dark and light mode/ }).click(),
  },

  VitePress: {
    build: ["npx", "vitepress", "build", ".", "--outDir", "out"],
    files: {
      "package.json": '{ "type": "module" }',
      ".vitepress/config.js": `export default {
        head: [["script", { src: "/gridnim.js", defer: "" }]],
        vue: { template: { compilerOptions: { isCustomElement: (tag) => tag.endsWith("-game") } } },
      };`,
      "public/gridnim.js": script,
      "index.md": home("other.md", `<div>${TAG}</div>`),
      "other.md": other,
    },
    instant: true,
    darken: (page) => page.getByRole("switch").first().click(),
  },

  Sphinx: {
    build: ["sphinx-build", "--fail-on-warning", ".", "out"],
    files: {
      "conf.py":
        'html_static_path = ["_static"]\nhtml_js_files = ["gridnim.js"]\nhtml_theme_options = {"navigation_with_keys": True}\n',
      "_static/gridnim.js": script,
      "index.rst": `Home\n====\n\n.. raw:: html\n\n   ${TAG}\n\nAfter the board:\n\n.. toctree::\n\n   Onwards <other>\n`,
      "other.rst": "Elsewhere\n=========\n",
    },
  },

  Hugo: {
    build: ["hugo", "--destination", "out"],
    files: {
      "hugo.toml": 'baseURL = "/"\ndisableKinds = ["taxonomy", "term"]\n',
      "layouts/all.html": "<!doctype html><title>Test</title>{{ .Content }}",
      "layouts/_shortcodes/gridnim.html": `<script defer src="{{ "gridnim.js" | relURL }}"></script>
{{ $tag := printf "%s-game" (.Get "game" | htmlEscape) }}{{ printf "<%s" $tag | safeHTML }}
{{- range $name, $value := .Params }}{{ printf \` %s="%s"\` $name (htmlEscape $value) | safeHTML }}{{ end -}}
{{ printf "></%s>" $tag | safeHTML }}`,
      "static/gridnim.js": script,
      "content/_index.md": `---\n---\n${home("other/", '{{< gridnim game="path" board="#../..." >}}')}`,
      "content/other.md": `---\n---\n${other}`,
    },
  },

  "plain HTML": {
    files: {
      "out/gridnim.js": script,
      "out/index.html": `<!doctype html><script src="gridnim.js"></script>${TAG}<p>After the board: <a href="other.html">Onwards</a>`,
      "out/other.html": "<!doctype html><h1>Elsewhere</h1>",
    },
  },
};

export const SLIDES = {
  "gridnim.js": script,
  "reveal.js": module("reveal.js/dist/reveal.js"),
  "reveal.css": module("reveal.js/dist/reveal.css"),
  "black.css": module("reveal.js/dist/theme/black.css"),
  "index.html": `<!doctype html>
    <link rel="stylesheet" href="reveal.css"><link rel="stylesheet" href="black.css">
    <style>path-game { --gridnim-font-size: 24px; --gridnim-cell-size: 80px; color-scheme: dark }</style>
    <div class="reveal"><div class="slides">
      ${"<section>Before</section>".repeat(4)}<section>${TAG}</section><section>After</section>
    </div></div>
    <script src="gridnim.js"></script><script src="reveal.js"></script>
    <script>Reveal.initialize({ transition: "none" })</script>`,
};
