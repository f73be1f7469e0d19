// Keeps the visitor's last compiled sheet in the browser. The next visit, and each further worker, then starts with it.
// The library checks it against the sheet's files, as it does any entry of its cache, so a stale one does no harm.

import type { PyodideAPI } from "pyodide";
import { ENVIRONMENT } from "./install.ts";

const PROGRAMS = `${ENVIRONMENT.BIDSYS_CACHE}/programs`;
const CACHE = "bidsys-studio compiled sheet";
const KEY = "compiled-sheet";

/**
 * Put the kept sheet into the library's cache, if the same `release` compiled it. Gives the function that keeps
 * the latest one. Where the browser refuses storage, neither does anything.
 */
export async function restoreCompiled(files: PyodideAPI["FS"], release: string): Promise<() => void> {
  const shipped = new Set<string>(files.readdir(PROGRAMS));
  const lastUse = (name: string) => Number(files.stat(`${PROGRAMS}/${name}`).mtime);
  try {
    const kept = await caches.match(KEY, { cacheName: CACHE });
    if (kept?.headers.get("Release") === release) {
      files.writeFile(`${PROGRAMS}/${kept.headers.get("Name")}`, new Uint8Array(await kept.arrayBuffer()));
    }
  } catch {
    // The sheet is compiled again.
  }
  let keptAt = Date.now();

  async function keep(): Promise<void> {
    const names: string[] = files.readdir(PROGRAMS);
    const used = names.filter((name) => !shipped.has(name) && lastUse(name) > keptAt);
    const [name] = used.sort((one, other) => lastUse(other) - lastUse(one));
    if (!name) return;
    keptAt = lastUse(name);
    const program = files.readFile(`${PROGRAMS}/${name}`).slice();
    await (await caches.open(CACHE)).put(KEY, new Response(program, { headers: { Release: release, Name: name } }));
  }
  return () => keep().catch(() => {});
}
