import { strToU8, zipSync } from "fflate";
import type { Source } from "../engine/messages.ts";
import { download } from "./download.ts";

/** Hand the visitor a system's file as it is, or a ZIP archive if it has several. This needs no Python. */
export function downloadSystem({ main, files }: Source): void {
  const name = main.slice(main.lastIndexOf("/") + 1);
  const entries = Object.entries(files).map(([path, text]) => [path, strToU8(text)] as const);
  if (entries.length === 1) download(name, files[main] ?? "");
  else download(`${name.replace(/\.\w+$/, "")}.zip`, zipSync(Object.fromEntries(entries)).slice());
}
