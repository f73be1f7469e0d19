// Makes the archives of Python files. Each step is kept in node_modules/.cache under a hash of what it is made from.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { loadPyodide, version } from "pyodide";
import { ENVIRONMENT, install } from "../src/engine/install.ts";
import { downloadWheels, PYTHON_LICENCE } from "./wheels.ts";

const STUDIO = join(import.meta.dirname, "..");
export const CHECKOUT = join(STUDIO, "..");
export const PYODIDE = join(STUDIO, "node_modules/pyodide");
const CACHE = join(STUDIO, "node_modules/.cache/studio");
const REQUIREMENTS = "studio/python/requirements.txt";
const PACKER = "studio/build/pack.py";

/** The paths of the files that the steps have made. */
export interface Archives {
  standardLibrary: string;
  /** The archives to unpack. */
  packages: string[];
  catalogue: string;
  pythonLicence: string;
  /** The title and text of each notice in the wheels, as JSON. */
  notices: string;
}

export async function archives(): Promise<Archives> {
  const wheels = await step("downloading the packages", "", [REQUIREMENTS], async (folder) =>
    downloadWheels(join(CHECKOUT, REQUIREMENTS), folder),
  );
  const base = await step("packing Python and the packages", wheels, [PACKER], async (folder) => {
    const { run, mount } = await packer(folder);
    mount("/wheels", wheels);
    run("standard_library('/out/python.zip')");
    run("packages('/out/packages.bin', '/wheels', '/out/notices.json')");
  });
  const [standardLibrary, packages] = [join(base, "python.zip"), join(base, "packages.bin")];
  const compiled = await step("compiling bidsys and its systems", base, ["src/bidsys", "systems"], async (folder) => {
    const { run, unpack } = await packer(folder, standardLibrary);
    run("library('/out/bidsys.bin', '/checkout')");
    unpack(packages, join(folder, "bidsys.bin"));
    run("cache('/out/systems.bin')");
  });
  const library = [packages, join(compiled, "bidsys.bin"), join(compiled, "systems.bin")];
  const own = await step("packing the studio's Python", compiled, ["studio/python/bidsys_studio"], async (folder) => {
    const { run, unpack } = await packer(folder, standardLibrary);
    run("answers('/out/studio.bin', '/checkout')");
    unpack(...library, join(folder, "studio.bin"));
    run("catalogue('/out/catalogue.json')");
  });
  return {
    standardLibrary,
    packages: [...library, join(own, "studio.bin")],
    catalogue: join(own, "catalogue.json"),
    pythonLicence: join(wheels, PYTHON_LICENCE),
    notices: join(base, "notices.json"),
  };
}

/** The folder that `make` fills. It is made again when the step before it, or one of its sources, has changed. */
async function step(doing: string, before: string, sources: string[], make: (folder: string) => Promise<void>) {
  const hash = createHash("sha256").update(version).update(basename(before));
  for (const file of sources.flatMap((source) => filesIn(join(CHECKOUT, source)))) {
    hash.update(relative(CHECKOUT, file)).update(readFileSync(file));
  }
  const folder = join(CACHE, hash.digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  console.log(`${doing}...`);
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  try {
    await make(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

function filesIn(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  const names = readdirSync(path).filter((name) => name !== "__pycache__");
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** A fresh Pyodide that has the functions of pack.py, with `folder` as /out. */
async function packer(folder: string, stdLibURL?: string) {
  const env = { ...ENVIRONMENT, PYTHONNODEBUGRANGES: "1" }; // byte code without columns is smaller
  const pyodide = await loadPyodide({ indexURL: PYODIDE, stdLibURL, env });
  pyodide.mountNodeFS("/out", folder);
  pyodide.mountNodeFS("/checkout", CHECKOUT);
  pyodide.runPython(readFileSync(join(CHECKOUT, PACKER), "utf-8"));
  return {
    run: (call: string) => pyodide.runPython(call),
    mount: (name: string, path: string) => pyodide.mountNodeFS(name, path),
    unpack(...paths: string[]) {
      for (const path of paths) install(pyodide, new Uint8Array(readFileSync(path)));
      pyodide.runPython("import importlib; importlib.invalidate_caches()");
    },
  };
}
