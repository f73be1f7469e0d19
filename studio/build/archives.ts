// Makes the archives of Python files. Each step is kept in node_modules/.cache under a hash of what it is made from.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { loadPyodide, version } from "pyodide";
import { ENVIRONMENT, install } from "../src/engine/install.ts";

const STUDIO = join(import.meta.dirname, "..");
const CHECKOUT = join(STUDIO, "..");
const CACHE = join(STUDIO, "node_modules/.cache/studio");
const REQUIREMENTS = join(STUDIO, "python/requirements.txt");
export const PYODIDE = join(STUDIO, "node_modules/pyodide");

export interface Archives {
  standardLibrary: string;
  /** The archives to unpack, in order. */
  packages: string[];
  catalogue: string;
}

export async function archives(): Promise<Archives> {
  const packer = ["studio/build/pack.py", "studio/python/requirements.txt"];
  const base = await step("the packages", version, packer, async (folder) => {
    download(join(folder, "wheels"));
    await pack(
      folder,
      undefined,
      [],
      "standard_library('/out/python.zip'); packages('/out/packages.zip', '/out/wheels')",
    );
  });
  const [standardLibrary, packages] = [join(base, "python.zip"), join(base, "packages.zip")];
  const compiled = await step("bidsys", base, ["src/bidsys", "systems"], (folder) =>
    pack(folder, standardLibrary, [packages], "library('/out/bidsys.zip', '/checkout')"),
  );
  const library = join(compiled, "bidsys.zip");
  const own = await step("the studio's Python", compiled, ["studio/python/bidsys_studio"], (folder) =>
    pack(
      folder,
      standardLibrary,
      [packages, library],
      "answers('/out/studio.zip', '/checkout', '/out/catalogue.json')",
    ),
  );
  return {
    standardLibrary,
    packages: [packages, library, join(own, "studio.zip")],
    catalogue: join(own, "catalogue.json"),
  };
}

/** The folder that `make` fills. It is made again when the step before it, or one of its sources, has changed. */
async function step(name: string, before: string, sources: string[], make: (folder: string) => Promise<void>) {
  const hash = createHash("sha256").update(before.slice(-16));
  for (const file of sources.flatMap((source) => filesIn(join(CHECKOUT, source)))) {
    hash.update(relative(CHECKOUT, file)).update(readFileSync(file));
  }
  const folder = join(CACHE, hash.digest("hex").slice(0, 16));
  if (!existsSync(folder)) {
    console.log(`packing ${name}...`);
    mkdirSync(CACHE, { recursive: true });
    const draft = mkdtempSync(`${folder}-`);
    await make(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  }
  return folder;
}

function filesIn(path: string): string[] {
  if (statSync(path).isFile()) return [path];
  const names = readdirSync(path).filter((name) => name !== "__pycache__");
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

function download(folder: string): void {
  const python = process.env.PYTHON ?? (process.platform === "win32" ? "python" : "python3");
  const browser = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform manylinux2014_x86_64";
  const command = `-m pip download -q --no-deps --only-binary :all: ${browser}`.split(" ");
  execFileSync(python, [...command, "-r", REQUIREMENTS, "-d", folder], { stdio: "inherit" });
}

/** Run functions of pack.py in a fresh Pyodide that has some archives installed, with `folder` as /out. */
async function pack(folder: string, stdLibURL: string | undefined, installed: string[], calls: string) {
  const pyodide = await loadPyodide({ indexURL: PYODIDE, stdLibURL, env: ENVIRONMENT });
  for (const archive of installed) install(pyodide.FS, readFileSync(archive));
  pyodide.mountNodeFS("/out", folder);
  pyodide.mountNodeFS("/checkout", CHECKOUT);
  pyodide.runPython(`${readFileSync(join(STUDIO, "build/pack.py"), "utf-8")}\n${calls}`);
}
