// The form's edits that Python has yet to make. They are written down, so that the next visit makes any that a reload
// or a crash cut short.

import type { Edit } from "./edits.ts";

const KEY = "bidsys-studio unfinished edits";
const KINDS: Edit["kind"][] = ["tick", "options", "base", "name"];

/** Those of every tab, the oldest first. */
export function unfinished(): Edit[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]").filter(({ kind }: Edit) => KINDS.includes(kind));
  } catch {
    return [];
  }
}

function write(edits: Edit[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(edits));
  } catch {
    // Leaving the page then asks first.
  }
}

export function isUnfinished(edit: Edit): boolean {
  return unfinished().some(({ key }) => key === edit.key);
}

export function writeDown(edit: Edit): void {
  write([...unfinished(), edit]);
}

export function crossOut(edit: Edit): void {
  write(unfinished().filter(({ key }) => key !== edit.key));
}
