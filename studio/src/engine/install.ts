// What the build and the browser must do alike, so that the systems compiled by the one are found by the other.

import type { PyodideAPI } from "pyodide";

export const ENVIRONMENT = {
  BIDSYS_CACHE: "/cache",
  BIDSYS_STUDIO_SHEETS: "/home/pyodide/sheets",
  PYTHONDONTWRITEBYTECODE: "1",
};

const UNPACK = `
import marshal
from compression import zstd

lambda archive: marshal.loads(zstd.decompress(archive.to_bytes()))
`;

/**
 * Unpack an archive into Pyodide's file system. It is a marshalled list of paths with their bytes, compressed as a
 * whole with Zstandard, which is a third smaller than a ZIP file and quicker to unpack.
 */
export function install(pyodide: PyodideAPI, archive: Uint8Array): void {
  const unpacked = pyodide.runPython(UNPACK)(archive);
  const files: [path: string, data: Uint8Array][] = unpacked.toJs();
  unpacked.destroy();
  for (const [path, data] of files) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, data, { canOwn: true });
    pyodide.FS.utime(path, 0, 0); // the cache of compiled systems looks at the times of bidsys's files
  }
}
