// The notices of all that the site bundles.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { version } from "pyodide";
import { type Archives, CHECKOUT } from "./archives.ts";

export const LICENCES = "licences.txt";

const PYODIDE = `Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, with the notices of the libraries that it is built from, is at
https://github.com/pyodide/pyodide/tree/${version}`;

const CHANGES = `The modules of Python and of the Python packages are shipped as byte code, without their docstrings.
Those that the studio does not use are left out. Nothing else in them is changed.`;

/** The whole text, given Vite's notices of the npm packages. */
export function licences(made: Archives, ofNpm: string): string {
  const notices: [title: string, text: string][] = [
    ["bidsys and its studio", readFileSync(join(CHECKOUT, "LICENSE"), "utf-8")],
    [`Pyodide ${version}`, PYODIDE],
    ["Python's licence", `${CHANGES}\n\n${readFileSync(made.pythonLicence, "utf-8")}`],
    ...JSON.parse(readFileSync(made.notices, "utf-8")),
  ];
  const sections = notices.map(([title, text]) => `## ${title}\n\n${text.trim()}\n\n`);
  // Vite takes the archives for a package, since they are made in node_modules.
  const packages = ofNpm.split(/^(?=## )/m).filter((section) => /^## (?!bidsys-studio )/.test(section));
  // A web space seldom names the encoding of a text file, so a byte order mark does.
  return `\uFEFF# Licences\n\n${[...sections, ...packages].join("")}`;
}
