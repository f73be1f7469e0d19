// What the visitor keeps in this browser. Every later release must open it whole: add a version, never change one.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Source } from "../engine/messages.ts";
import { Store } from "./store.ts";

/** Names one change: the tab that made it, and how many that tab had made. */
export interface Stamp {
  tab: string;
  count: number;
}

/** One of the visitor's own systems. `title` is its name when it last loaded, and `stamp` the last change of its text. */
export interface OwnSystem {
  id: string;
  title: string;
  source: Source;
  stamp: Stamp;
}

interface Schema extends DBSchema {
  systems: { key: string; value: OwnSystem };
  records: { key: string; value: unknown };
}

/** Why work is not being kept. This release is `outdated` once a newer one has changed the database. */
export type StorageProblem = "refused" | "full" | "outdated";

export function storageProblem(error: unknown): StorageProblem {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "full";
  return name === "VersionError" ? "outdated" : "refused";
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** The open database. It is opened again after it has failed or been closed. */
export async function database(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("bidsys-studio", 1, {
    upgrade(created) {
      created.createObjectStore("systems", { keyPath: "id" });
      created.createObjectStore("records");
    },
    blocking(_version, _newVersion, event) {
      (event.target as IDBDatabase).close(); // a newer release is waiting to upgrade it
      forget();
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

function forget(): void {
  connection = undefined;
}

/** Wait for a transaction and the work in it. If it fails, the error is its cause, such as a full disk. */
export async function commit<Result>(
  transaction: { done: Promise<void>; error: DOMException | null },
  work: () => Promise<Result>,
): Promise<Result> {
  const [result, done] = await Promise.allSettled([work(), transaction.done]);
  if (result.status === "rejected") throw transaction.error ?? result.reason;
  if (done.status === "rejected") throw done.reason;
  return result.value;
}

let hasAsked = false;

/** Ask the browser not to clear the studio's storage when it is short of room. It may ask the visitor in turn. */
export function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** Why the last change of a record was not saved. */
export const recordProblem = new Store<StorageProblem | undefined>(undefined);

type RecordChange = (old: unknown) => unknown;

/** The changes that could not be saved, by key. They hold for this visit, and are tried again with the next one. */
const unsaved = new Map<string, RecordChange[]>();

let updates: Promise<unknown> = Promise.resolve();

function withUnsaved(key: string, stored: unknown): unknown {
  return (unsaved.get(key) ?? []).reduce((value, change) => change(value), stored);
}

async function read(key: string): Promise<unknown> {
  const stored = database().then((opened) => opened.get("records", key));
  return withUnsaved(key, await stored.catch(() => undefined));
}

async function update(key: string, change: RecordChange): Promise<unknown> {
  askToPersist();
  try {
    const transaction = (await database()).transaction("records", "readwrite");
    const value = await commit(transaction, async () => {
      const changed = change(withUnsaved(key, await transaction.store.get(key)));
      await transaction.store.put(changed, key);
      return changed;
    });
    unsaved.delete(key);
    if (!unsaved.size) recordProblem.set(undefined);
    return value;
  } catch (error) {
    const value = change(await read(key)); // if the error was that of `change`, this throws it to the caller
    unsaved.set(key, [...(unsaved.get(key) ?? []), change]);
    recordProblem.set(storageProblem(error));
    return value;
  }
}

/** Anything else that a screen keeps, such as missed positions. */
export function readRecord<Value>(key: string): Promise<Value | undefined> {
  return updates.then(() => read(key)) as Promise<Value | undefined>;
}

/** Change a record in one transaction, so that another tab's change to it is never lost. `change` may be run again. */
export function updateRecord<Value>(key: string, change: (old: Value | undefined) => Value): Promise<Value> {
  const updated = updates.then(() => update(key, change as RecordChange));
  updates = updated.catch(() => {});
  return updated as Promise<Value>;
}
