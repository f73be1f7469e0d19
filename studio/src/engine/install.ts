// What the build and the browser must do alike, so that the systems compiled by the one are found by the other.

import { unzipSync } from "fflate";
import type { PyodideAPI } from "pyodide";

export const ENVIRONMENT = { BIDSYS_CACHE: "/cache", PYTHONDONTWRITEBYTECODE: "1" };

/** Unpack an archive into Pyodide's file system. The cache of compiled systems needs fixed file times. */
export function install(files: PyodideAPI["FS"], archive: Uint8Array): void {
  for (const [name, data] of Object.entries(unzipSync(archive))) {
    files.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    files.writeFile(`/${name}`, data);
    files.utime(`/${name}`, 0, 0);
  }
}
