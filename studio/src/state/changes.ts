// How one change of a system is saved, when another tab may have changed the same system.

import type { Source } from "../engine/messages.ts";
import { commit, database, type OwnSystem, type Stamp } from "./database.ts";

/** A new version of a system, or without one its deletion. `base` is the stored version that it began from. */
export interface Change {
  id: string;
  stamp: Stamp;
  base?: Stamp;
  system?: OwnSystem;
}

/** Two tabs changed one system, and one version is now a `copy`. Without a copy, one tab's deletion was undone. */
export interface Clash {
  id: string;
  copy?: string;
}

const TAB = crypto.getRandomValues(new BigUint64Array(1)).join();
let count = 0;

export function newStamp(): Stamp {
  return { tab: TAB, count: ++count };
}

export function isSameSource(one: Source, other: Source): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** Save a change, without losing any text that it did not begin from. Saving it twice does no harm. */
export async function save({ id, stamp, base, system }: Change): Promise<Clash | undefined> {
  const transaction = (await database()).transaction("systems", "readwrite", { durability: "strict" });
  const { store } = transaction;
  return commit(transaction, async () => {
    const stored = await store.get(id);
    if (!stored) {
      if (system) await store.put(system);
      return system && base ? { id } : undefined;
    }
    const isSameTab = stored.stamp.tab === stamp.tab;
    if (isSameTab && stored.stamp.count >= stamp.count) return undefined;
    if (isSameTab || (stored.stamp.tab === base?.tab && stored.stamp.count === base.count)) {
      await (system ? store.put(system) : store.delete(id));
      return undefined;
    }
    if (!system) return { id };
    if (isSameSource(stored.source, system.source)) return undefined;
    // Whoever is typing here goes on undisturbed. A change left by a tab that has closed gives way instead.
    const [kept, other] = stamp.tab === TAB ? [system, stored] : [stored, system];
    const copy = `${id}-${other.stamp.tab.slice(-6)}-${other.stamp.count}`;
    await Promise.all([store.put(kept), store.put({ ...other, id: copy })]);
    return { id, copy };
  });
}

/** A title only repeats what the text says, so a new one is not a change that can clash. */
export async function saveTitle(id: string, title: string): Promise<void> {
  const transaction = (await database()).transaction("systems", "readwrite");
  await commit(transaction, async () => {
    const stored = await transaction.store.get(id);
    if (stored) await transaction.store.put({ ...stored, title });
  });
}
