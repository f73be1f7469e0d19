// The Vite plugin that puts Pyodide and the archives into the site. src/engine/virtual.d.ts describes its two modules.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { normalizePath, type Plugin } from "vite";
import { type Archives, archives, PYODIDE } from "./archives.ts";
import { LICENCES, licences } from "./licences.ts";

const FOLDER = `pyodide-${version}`;

function runtime(): Record<string, string | Buffer> {
  const read = (name: string) => readFileSync(join(PYODIDE, name));
  const { info } = JSON.parse(read("pyodide-lock.json").toString());
  return {
    "pyodide.asm.js": read("pyodide.asm.mjs"), // many web spaces give .mjs a type that a browser will not run
    "pyodide.asm.wasm": read("pyodide.asm.wasm"),
    "pyodide-lock.json": JSON.stringify({ info, packages: {} }), // none of Pyodide's own packages is loaded
  };
}

export function python(): Plugin {
  let made: Archives;
  return {
    name: "python",
    apply: "build",
    config: () => ({
      build: {
        license: { fileName: LICENCES },
        reportCompressedSize: false,
        rolldownOptions: { checks: { bundlerTimings: false } }, // the first build is meant to spend its time here
      },
      worker: { rolldownOptions: { external: [/^node:/, "ws"] } }, // Pyodide imports these only under Node
    }),
    async buildStart() {
      made = await archives();
      for (const [name, source] of Object.entries(runtime())) {
        this.emitFile({ type: "asset", fileName: `${FOLDER}/${name}`, source });
      }
    },
    resolveId: (id) => (id.startsWith("virtual:python") ? `\0${id}` : undefined),
    load(id) {
      if (id === "\0virtual:python/catalogue") {
        return `export default JSON.parse(${JSON.stringify(readFileSync(made.catalogue, "utf-8"))})`;
      }
      if (id !== "\0virtual:python") return undefined;
      const files = [made.standardLibrary, ...made.packages].map((file) => `${normalizePath(file)}?url&no-inline`);
      return `${files.map((file, place) => `import url${place} from ${JSON.stringify(file)};`).join("\n")}
        export default {
          runtime: new URL("${FOLDER}/", document.baseURI).href,
          standardLibrary: url0,
          packages: [${made.packages.map((_, place) => `url${place + 1}`)}],
        };`;
    },
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const file = bundle[LICENCES];
        if (file?.type !== "asset") return this.error("Vite wrote no licences");
        file.source = licences(made, String(file.source));
      },
    },
  };
}
