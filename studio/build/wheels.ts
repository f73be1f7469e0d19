// Downloads the wheels with the pip of this computer, which is all that the build needs a native Python for.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

const PYTHON = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
const FOR_BROWSER = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64";
const DOWNLOAD = `-m pip download -q --disable-pip-version-check --no-deps --only-binary :all: ${FOR_BROWSER}`;

/** The file that gets the text of Python's licence, which Pyodide does not carry. */
export const PYTHON_LICENCE = "python-licence.txt";

/** The output of Python. If it fails, the build ends with `advice` and what Python said. */
function run(args: string[], advice: string): string {
  const { status, stdout, stderr, error } = spawnSync(PYTHON, args, { encoding: "utf-8" });
  if (status === 0) return stdout;
  console.error(`\n${advice}\n${error?.message ?? stderr.trim()}`);
  process.exit(1); // Vite would bury the advice under a trace of its own code
}

export function downloadWheels(requirements: string, folder: string): void {
  const another = "or set the environment variable PYTHON to another Python.";
  run(["--version"], `The build needs Python 3, and could not run "${PYTHON}". Install it, ${another}`);
  run(["-m", "pip", "--version"], `The build needs pip, which "${PYTHON}" lacks. Install it, ${another}`);
  run(
    [...DOWNLOAD.split(" "), "-r", requirements, "-d", folder],
    "pip could not download the Python packages. The first build needs to reach PyPI.",
  );
  const print = "license.MAXLINES = 10**6; print(license)";
  writeFileSync(join(folder, PYTHON_LICENCE), run(["-X", "utf8", "-c", print], "Python could not show its licence."));
}
