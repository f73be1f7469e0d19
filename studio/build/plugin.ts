// The Vite plugin that puts Pyodide and the archives into the site. src/engine/virtual.d.ts describes its two modules.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { normalizePath, type Plugin } from "vite";
import { type Archives, archives, PYODIDE } from "./archives.ts";

const FOLDER = `pyodide-${version}`;
const RUNTIME = ["pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"];

export function python(): Plugin {
  let made: Archives;
  return {
    name: "python",
    apply: "build",
    async buildStart() {
      made = await archives();
      for (const name of RUNTIME) {
        this.emitFile({ type: "asset", fileName: `${FOLDER}/${name}`, source: readFileSync(join(PYODIDE, name)) });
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
  };
}
