// Starts, opens and copies systems. None of these replaces one that the visitor has.

import { ask } from "../engine/ask.ts";
import { type Fault, NO_SYSTEM } from "../engine/messages.ts";
import { encoded, type Given } from "../parts/reading.ts";
import { isSameSource } from "../state/changes.ts";
import { type Chosen, choose } from "../state/chosen.ts";
import { addSystem, changeSystem, ownSystems } from "../state/own.ts";
import { route } from "../state/route.ts";
import { Store } from "../state/store.ts";
import { finished, sourceOf } from "./edits.ts";
import * as questions from "./questions.ts";

/** The limit of python/bidsys_studio/sheet_files.py, which also holds a zip's contents to it. */
export const MOST_MEGABYTES = 1;

export const SHEET_NAME = /\.(ya?ml|json)$/i;

/** What the screen has to say of the latest such work. `known` systems were here already. */
export type News =
  | { kind: "working" | "large" | "unreadable" | "copied" | "completed" | "unneeded" }
  | { kind: "failed"; fault: Fault }
  | { kind: "deleted"; title: string }
  | { kind: "opened"; added: string[]; known: string[]; foreign: string[]; unused: string[] };

export const news = new Store<News | undefined>(undefined);

let place = "";
route.subscribe(() => {
  const { screen, params } = route.value;
  const previous = place;
  place = `${screen} ${params.system} ${params.view}`;
  if (place !== previous && news.value?.kind !== "working") news.set(undefined);
});

/** A place in one system's text means nothing in another's. */
export const NO_PLACE = { file: undefined, line: undefined, column: undefined };

/** Show the form of a system, unless the visitor has gone to another screen meanwhile. */
export function show(id: string): void {
  if (route.value.screen === "ours") choose(id, { ...NO_PLACE, view: undefined });
}

/** Turn to another system. The view stays, unless it is the one that shows no system. */
export function switchTo(id: string): void {
  if (route.value.params.view === "new") show(id);
  else choose(id, NO_PLACE);
}

/** Say how some work ended. The focus goes to the top, where it is said: the control that was used may be gone. */
export function tell(result?: News): void {
  news.set(result);
  if (route.value.screen !== "ours") return;
  document.querySelector("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** A name that none of the visitor's systems has. */
function unused(name: string): string {
  const titles = new Set(ownSystems.value?.map(({ title }) => title));
  let free = name;
  for (let number = 2; titles.has(free); number++) free = `${name} ${number}`;
  return free;
}

let queue = Promise.resolve();

function run(work: () => Promise<News | undefined>): void {
  news.set({ kind: "working" });
  queue = queue.then(work).then(tell, (error) => tell({ kind: error instanceof RangeError ? "large" : "unreadable" }));
}

export function startSystem(base: string, wanted: string): void {
  if (news.value?.kind === "working") return; // a second click, while Python starts
  run(async () => {
    const name = unused(wanted);
    const { answer, fault } = await ask(questions.start, { main: base, files: {} }, { name });
    if (fault) return { kind: "failed", fault };
    show(addSystem(name, answer));
  });
}

/** A text that is too faulty to be renamed is copied as it is. */
export function copySystem(system: Chosen, wanted: string): void {
  if (news.value?.kind === "working") return;
  run(async () => {
    const [name, source] = [unused(wanted), await finished(system)];
    const { answer } = await ask(questions.rename, source, { name });
    show(addSystem(name, answer?.source ?? source));
    return { kind: "copied" };
  });
}

export function openFiles(files: Promise<Given[]>): void {
  run(async () => {
    const { answer, fault } = await ask(questions.openFiles, NO_SYSTEM, {
      files: await encoded(await files, MOST_MEGABYTES),
    });
    if (fault) return { kind: "failed", fault };
    const systems = answer.systems.map(({ title, source }) => {
      const same = ownSystems.value?.find((each) => isSameSource(each.source, source));
      return { title, isNew: !same, id: same?.id ?? addSystem(title, source) };
    });
    if (systems[0]) show(systems[0].id);
    const titles = (isNew: boolean) => systems.filter((each) => each.isNew === isNew).map(({ title }) => title);
    return {
      kind: "opened",
      added: titles(true),
      known: titles(false),
      foreign: answer.foreign,
      unused: answer.unused,
    };
  });
}

/** Give a system those of some files that it lacks. */
export function addFiles(system: Chosen, files: Promise<Given[]>): void {
  run(async () => {
    const params = { files: await encoded(await files, MOST_MEGABYTES) };
    const { answer, fault } = await ask(questions.complete, await finished(system), params);
    if (fault) return { kind: "failed", fault };
    const source = sourceOf(system.id);
    if (!source || Object.keys(answer.files).length <= Object.keys(source.files).length) return { kind: "unneeded" };
    changeSystem(system.id, { source: answer });
    return { kind: "completed" };
  });
}
