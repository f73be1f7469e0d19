// The form's changes. Python makes them one at a time, each to the latest text, so that none undoes another.

import { useEffect } from "preact/hooks";
import { ask } from "../engine/ask.ts";
import type { Fault, Outcome, Source } from "../engine/messages.ts";
import { isSameSource } from "../state/changes.ts";
import type { Chosen } from "../state/chosen.ts";
import { type Language, language } from "../state/language.ts";
import { changeSystem, ownSystems } from "../state/own.ts";
import { Store, useStore } from "../state/store.ts";
import type { Changed, Form, Setting } from "./questions.ts";
import * as questions from "./questions.ts";
import { crossOut, isUnfinished, unfinished, writeDown } from "./unfinished.ts";

export type Change =
  | { kind: "tick"; convention: string; wanted: boolean }
  | { kind: "options"; values: Setting[] }
  | { kind: "base"; base: string }
  | { kind: "name"; name: string };

/** A change to one of the visitor's systems. `label` names the control that asked for it. */
type NewEdit = Change & { id: string; label: string };

/** `key` tells an edit from every other, in any tab. */
export type Edit = NewEdit & { key: string };

/** One version of a system, with its form or the fault that keeps it from having one. */
export interface Version {
  id: string;
  source: Source;
  language: Language;
  form?: Form;
  fault?: Fault;
}

/** What came of some edits that followed each other without a pause. */
export interface Report {
  before: Version;
  after: Version;
  made: Edit[];
  refused: { edit: Edit; fault: Fault }[];
}

/** The edits that have yet to be made. The form shows them as if they had been. */
const waiting = new Store<Edit[]>([]);
export const report = new Store<Report | undefined>(undefined);

const latest = new Store<Version | undefined>(undefined);

/** The end of the queue. It starts once the visitor's systems have been read. */
let working = new Promise<void>((start) => (ownSystems.value ? start() : ownSystems.subscribe(start)));

/** Take up the edits that another visit or tab has left. A tab that is still open may make them first. */
function resume(): void {
  const left = unfinished().filter(({ key }) => !waiting.value.some((each) => each.key === key));
  for (const each of left) enqueue(each, () => isUnfinished(each));
}

resume();

addEventListener("beforeunload", (event) => {
  if (!waiting.value.every(isUnfinished)) event.preventDefault();
});

export function edit(asked: NewEdit): void {
  const wanted = { ...asked, key: Math.random().toString(36) };
  if (!waiting.value.length) report.set(undefined);
  resume(); // or the next visit would put an older choice in place of this one
  // A list that is stepped through with the arrow keys asks for each value on the way.
  const last = waiting.value.length > 1 ? waiting.value.at(-1) : undefined;
  if (last?.kind === "options" && isSameField(last, wanted)) dequeue(last);
  writeDown(wanted);
  enqueue(wanted, () => waiting.value.includes(wanted));
}

function enqueue(wanted: Edit, isWanted: () => boolean): void {
  waiting.set([...waiting.value, wanted]);
  working = working.then(() => make(wanted, isWanted)).then(() => dequeue(wanted));
}

function dequeue(done: Edit): void {
  crossOut(done);
  waiting.set(waiting.value.filter((each) => each !== done));
}

/** The edits of one system that have yet to be made. */
export function useWaiting(id: string): Edit[] {
  return useStore(waiting).filter((each) => each.id === id);
}

function isSameField(one: Edit & { kind: "options" }, other: Edit): boolean {
  return other.kind === "options" && one.id === other.id && one.values[0]?.[0] === other.values[0]?.[0];
}

export function sourceOf(id: string): Source | undefined {
  return ownSystems.value?.find((system) => system.id === id)?.source;
}

/** A system's source once the edits that are waiting have been made. */
export async function finished({ id, source }: Chosen): Promise<Source> {
  await working;
  return sourceOf(id) ?? source;
}

function askFor(change: Change, source: Source): Promise<Outcome<Changed>> {
  switch (change.kind) {
    case "tick":
      return ask(questions.tick, source, { convention: change.convention, wanted: change.wanted });
    case "options":
      return ask(questions.setOptions, source, { values: change.values });
    case "base":
      return ask(questions.setBase, source, { base: change.base });
    case "name":
      return ask(questions.rename, source, { name: change.name });
  }
}

async function make(wanted: Edit, isWanted: () => boolean): Promise<void> {
  const { id } = wanted;
  const source = sourceOf(id);
  if (!source || !isWanted()) return;
  const asked = { id, source, language: language.value };
  const { answer, fault } = await askFor(wanted, source);
  if (!isWanted()) return;
  const now = sourceOf(id);
  if (!now || !isSameSource(now, source)) return make(wanted, isWanted); // the text editor or another tab came first

  const before = isFor(latest.value, asked) ? latest.value : asked;
  const sofar = isFor(report.value?.after, asked) ? report.value : undefined;
  const told = sofar ?? { before, after: before, made: [], refused: [] };
  if (!answer) return report.set({ ...told, refused: [...told.refused, { edit: wanted, fault }] });
  const after = { ...asked, ...answer };
  if (after.form) latest.set(after);
  changeSystem(id, wanted.kind === "name" ? { source: after.source, title: wanted.name } : { source: after.source });
  report.set({ ...told, after, made: [...told.made, wanted] });
}

/** Whether a version is that of a system as it is now, in one language. */
export function isFor(version: Version | undefined, wanted: Version): version is Version {
  const isSameSystem = version?.id === wanted.id && version.language === wanted.language;
  return isSameSystem && isSameSource(version.source, wanted.source);
}

/** Take back the edits of a report. */
export function undo({ before }: Report): void {
  if (before.form) latest.set(before);
  changeSystem(before.id, { source: before.source });
  report.set(undefined);
}

/** The form of a system. While its text is being read again, it is that of the text before. */
export function useForm({ id, source }: Chosen): Version | undefined {
  const spoken = useStore(language);
  const version = useStore(latest);
  const isCurrent =
    isFor(version, { id, source, language: spoken }) && (!version.fault || version.fault.kind === "input");
  useEffect(() => {
    if (isCurrent) return;
    const asking = new AbortController();
    ask(questions.form, source, {}, { signal: asking.signal }).then(({ answer, fault }) => {
      if (!asking.signal.aborted) latest.set({ id, source, language: spoken, form: answer, fault });
    });
    return () => asking.abort();
  }, [id, source, spoken, isCurrent]);
  return version?.id === id && version.language === spoken ? version : undefined;
}
