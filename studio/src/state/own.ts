// The visitor's own systems. A change shows at once, and is then saved.

import type { Source } from "../engine/messages.ts";
import { database, type OwnSystem } from "./database.ts";
import { Store } from "./store.ts";

export const OWN_PREFIX = "own-";

/** Undefined until they have been read. */
export const ownSystems = new Store<OwnSystem[] | undefined>(undefined);
database.then((opened) => opened.getAll("systems")).then((systems) => ownSystems.set(systems));

function put(system: OwnSystem): void {
  const systems = ownSystems.value ?? [];
  const isKnown = systems.some(({ id }) => id === system.id);
  ownSystems.set(isKnown ? systems.map((each) => (each.id === system.id ? system : each)) : [...systems, system]);
  database.then((opened) => opened.put("systems", system));
}

/** Keep a new system, and give its id. */
export function addSystem(title: string, source: Source): string {
  const id = `${OWN_PREFIX}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  put({ id, title, source, revision: 1 });
  return id;
}

export function changeSystem(id: string, change: Partial<Pick<OwnSystem, "title" | "source">>): void {
  const old = ownSystems.value?.find((system) => system.id === id);
  if (old) put({ ...old, ...change, revision: old.revision + 1 });
}

export function deleteSystem(id: string): void {
  ownSystems.set(ownSystems.value?.filter((system) => system.id !== id));
  database.then((opened) => opened.delete("systems", id));
}

export function isSameSource(one: Source, other: Source): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A system's title, with a number if an older one of the visitor's has the same. */
export function distinctTitle({ id, title }: Pick<OwnSystem, "id" | "title">): string {
  const place = (ownSystems.value ?? []).filter((each) => each.title === title).findIndex((each) => each.id === id);
  return place > 0 ? `${title} (${place + 1})` : title;
}
