// When Python looks for garbage. A worker's memory never shrinks, so it matters how much is left lying.

import type { PyodideAPI } from "pyodide";
import type { Source } from "./messages.ts";

/** bidsys makes many small objects that stay in use, and Python would look through them after every 2,000. */
const NEW_OBJECTS = 100_000;

/** Each version of a sheet leaves about 15 MB, which Python is slow to find. A full search takes half a second. */
const MOST_VERSIONS = 4;

/** A full search waits for this many milliseconds without a request. */
const QUIET = 1500;

/** Set Python's collector. Gives the function to call with the system of each request that has been answered. */
export function collectGarbage(pyodide: PyodideAPI): (source: Source) => void {
  const gc = pyodide.pyimport("gc");
  gc.set_threshold(NEW_OBJECTS);
  const versions = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function collect(): void {
    versions.clear();
    gc.collect();
  }
  return (source) => {
    versions.add(JSON.stringify(source));
    clearTimeout(timer);
    if (versions.size > MOST_VERSIONS) timer = setTimeout(collect, versions.size > 2 * MOST_VERSIONS ? 0 : QUIET);
  };
}
