// The Vite plugin that writes the service worker, with a list of every other file in the site.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath, type Plugin, transformWithOxc } from "vite";

const SOURCE = join(import.meta.dirname, "../src/shell/service-worker.ts");
const NAME = "service-worker.js";

/** Write the service worker of the site in `folder`, whose page starts `script`. */
export async function writeServiceWorker(folder: string, script: string): Promise<void> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf-8" }).map(normalizePath);
  const hashes = names
    .filter((name) => name !== NAME && statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => [name, hashOf(join(folder, name))]);
  const { code } = await transformWithOxc(readFileSync(SOURCE, "utf-8"), SOURCE);
  const classic = code.replace(/^export \{\};?$/m, ""); // not every browser takes a module as a service worker
  writeFileSync(join(folder, NAME), `const RELEASE = ${JSON.stringify({ hashes, script })};\n${classic}`);
}

function hashOf(file: string): string {
  return createHash("sha256").update(readFileSync(file)).digest("hex").slice(0, 16);
}

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    async writeBundle({ dir }, bundle) {
      const script = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      if (!dir || !script) return this.error("the site has no folder or no script");
      await writeServiceWorker(dir, script.fileName);
    },
  };
}
