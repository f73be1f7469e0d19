// Changes on their way to the database. A reload may cut the database's work short, but localStorage is written at
// once. The next visit saves whatever it finds here, so every later release must read these entries too.

import type { Change } from "./changes.ts";

const PREFIX = "bidsys-studio unsaved ";

function keyOf({ id, stamp }: Change): string {
  return `${PREFIX}${stamp.tab} ${id}`;
}

function entry(key: string): Change | undefined {
  try {
    const change: Change | undefined = JSON.parse(localStorage.getItem(key) ?? "");
    return change && keyOf(change) === key ? change : undefined;
  } catch {
    return undefined;
  }
}

export function readJournal(): Change[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) && entry(key)) || []);
  } catch {
    return [];
  }
}

export function isInJournal(change: Change): boolean {
  return entry(keyOf(change))?.stamp.count === change.stamp.count;
}

/** Write a change down, in place of the one that it follows. */
export function addToJournal(change: Change, previous?: Change): void {
  try {
    localStorage.setItem(keyOf(change), JSON.stringify(change));
    if (previous) removeFromJournal(previous);
  } catch {
    // The database may still take it.
  }
}

/** Remove a change, but not a later one that has taken its place. */
export function removeFromJournal(change: Change): void {
  const written = entry(keyOf(change));
  if (written && written.stamp.count <= change.stamp.count) localStorage.removeItem(keyOf(change));
}
