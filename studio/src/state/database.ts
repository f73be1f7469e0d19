// What the visitor keeps in this browser. Every later release must open it whole: add a version, never change one.

import { type DBSchema, openDB } from "idb";
import type { Source } from "../engine/messages.ts";

/** One of the visitor's own systems. `revision` rises with each change, and `title` is its name when it last loaded. */
export interface OwnSystem {
  id: string;
  title: string;
  source: Source;
  revision: number;
}

interface Schema extends DBSchema {
  systems: { key: string; value: OwnSystem };
  records: { key: string; value: unknown };
}

export const database = openDB<Schema>("bidsys-studio", 1, {
  upgrade(created) {
    created.createObjectStore("systems", { keyPath: "id" });
    created.createObjectStore("records");
  },
});

/** Anything else that a screen keeps, such as missed positions. */
export async function readRecord<Value>(key: string): Promise<Value | undefined> {
  return (await (await database).get("records", key)) as Value | undefined;
}

/** Change a record in one transaction, so that another tab's change to it is never lost. */
export async function updateRecord<Value>(key: string, change: (old: Value | undefined) => Value): Promise<Value> {
  const transaction = (await database).transaction("records", "readwrite");
  const value = change((await transaction.store.get(key)) as Value | undefined);
  await Promise.all([transaction.store.put(value, key), transaction.done]);
  return value;
}
