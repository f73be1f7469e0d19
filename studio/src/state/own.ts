// The visitor's own systems. A change shows at once, is then saved, and is then read by the other tabs.

import type { Source } from "../engine/messages.ts";
import { type Change, type Clash, isSameSource, newStamp, save, saveTitle } from "./changes.ts";
import { askToPersist, database, type OwnSystem, type StorageProblem, storageProblem } from "./database.ts";
import { addToJournal, isInJournal, readJournal, removeFromJournal } from "./journal.ts";
import { route } from "./route.ts";
import { Store } from "./store.ts";

export const OWN_PREFIX = "own-";

/** The oldest first. Undefined until they have been read. */
export const ownSystems = new Store<OwnSystem[] | undefined>(undefined);

/** Why changes are not being saved, and the systems that they are in. */
export const saveProblem = new Store<{ cause: StorageProblem; ids: string[] } | undefined>(undefined);

/** The clashes between tabs that the visitor has yet to acknowledge. */
export const clashes = new Store<Clash[]>([]);

/** Systems that another tab deleted while they were in use here. They stay until the visitor decides. */
export const deletedElsewhere = new Store<OwnSystem[]>([]);

let stored: OwnSystem[] = [];
let unsaved: Change[] = readJournal();
const unsavedTitles = new Map<string, string>();
const otherTabs = new BroadcastChannel("bidsys-studio systems");

function find(id: string | undefined): OwnSystem | undefined {
  return ownSystems.value?.find((system) => system.id === id);
}

/** Show what is stored, with the unsaved changes. A text that is unchanged keeps its object, and is not loaded again. */
function show(): void {
  const systems = new Map([...deletedElsewhere.value, ...stored].map((system) => [system.id, system]));
  for (const { id, system } of unsaved) {
    if (system) systems.set(id, system);
    else systems.delete(id);
  }
  const shown = [...systems.values()].map((system) => {
    const old = find(system.id)?.source;
    if (old && isSameSource(old, system.source)) system.source = old;
    return { ...system, title: unsavedTitles.get(system.id) ?? system.title };
  });
  ownSystems.set(shown.sort((one, other) => (one.id < other.id ? -1 : 1)));
}

/** Save this tab's changes, and read those of the others. */
async function exchange(): Promise<void> {
  const saved: Change[] = [];
  const found: Clash[] = [];
  const titles = [...unsavedTitles];
  let cause: StorageProblem | undefined;
  const fail = (error: unknown) => {
    cause = storageProblem(error);
  };
  for (const change of [...unsaved]) {
    await save(change).then((clash) => {
      removeFromJournal(change);
      saved.push(change);
      if (clash) found.push(clash);
    }, fail);
  }
  for (const [id, title] of titles) await saveTitle(id, title).catch(() => {}); // the next load gives it again
  try {
    stored = await (await database()).getAll("systems");
    noticeDeletion();
    unsaved = unsaved.filter((change) => !saved.includes(change));
    for (const [id, title] of titles) if (unsavedTitles.get(id) === title) unsavedTitles.delete(id);
  } catch (error) {
    fail(error);
  }
  show();
  saveProblem.set(cause && { cause, ids: unsaved.map(({ id }) => id) });
  addClashes(found);
  if (saved.length || (titles.length && !cause)) otherTabs.postMessage(found);
}

function noticeDeletion(): void {
  const isGone = ({ id }: OwnSystem) => ![...stored, ...unsaved].some((each) => each.id === id);
  const inUse = find(route.value.params.system);
  const others = deletedElsewhere.value.filter(({ id }) => id !== inUse?.id);
  deletedElsewhere.set((inUse ? [...others, inUse] : others).filter(isGone));
}

function addClashes(found: Clash[]): void {
  const isNew = (clash: Clash) => !clashes.value.some(({ id, copy }) => id === clash.id && copy === clash.copy);
  if (found.length) clashes.set([...clashes.value, ...found.filter(isNew)]);
}

let exchanges = Promise.resolve();
let isQueued = false;

/** Exchange once more, after any exchange that is under way. */
function synchronize(): void {
  if (isQueued) return;
  isQueued = true;
  exchanges = exchanges
    .then(() => {
      isQueued = false;
      return exchange();
    })
    .catch(reportError);
}

function write(id: string, content?: Pick<OwnSystem, "title" | "source">): void {
  const previous = unsaved.findLast((change) => change.id === id);
  const stamp = newStamp();
  const base = previous ? previous.base : find(id)?.stamp;
  const change = { id, stamp, base, system: content && { ...content, id, stamp } };
  addToJournal(change, previous);
  unsaved = [...unsaved.filter((each) => each !== previous), change];
  unsavedTitles.delete(id);
  deletedElsewhere.set(deletedElsewhere.value.filter((system) => system.id !== id));
  askToPersist();
  synchronize();
  show();
}

/** Keep a new system, and give its id. */
export function addSystem(title: string, source: Source): string {
  const id = `${OWN_PREFIX}${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  write(id, { title, source });
  return id;
}

/** Change a system. One that another tab has deleted is kept again. */
export function changeSystem(id: string, change: Partial<Pick<OwnSystem, "title" | "source">>): void {
  const old = find(id);
  if (!old) return;
  if (change.source || unsaved.some((each) => each.id === id)) write(id, { ...old, ...change });
  else if (change.title !== undefined) {
    unsavedTitles.set(id, change.title);
    synchronize();
    show();
  }
}

export function deleteSystem(id: string): void {
  write(id);
}

/** A system's title, with a number if an older one of the visitor's has the same. */
export function distinctTitle({ id, title }: Pick<OwnSystem, "id" | "title">): string {
  const place = (ownSystems.value ?? []).filter((each) => each.title === title).findIndex((each) => each.id === id);
  return place > 0 ? `${title} (${place + 1})` : title;
}

otherTabs.onmessage = ({ data }: MessageEvent<Clash[]>) => {
  addClashes(data);
  synchronize();
};
// A tab that the browser had put to sleep has missed the messages.
document.addEventListener("visibilitychange", synchronize);
addEventListener("beforeunload", (event) => {
  if (unsaved.some((change) => change.system && !isInJournal(change))) event.preventDefault();
});
synchronize();
