// The files that were opened lately, each with its review. The address names the one that a tab shows, so that two
// tabs can each have their own.

import type { Source } from "../engine/messages.ts";
import type { EncodedFile } from "../parts/reading.ts";
import { readRecord, updateRecord } from "../state/database.ts";
import type { Params } from "../state/route.ts";
import { Store } from "../state/store.ts";
import type { Contents, ReviewView } from "./questions.ts";

export const MOST_KEPT = 5;

/** A release that changes the shape of a `Session` takes another number. */
const FORMAT = 1;
const KEY = "review";

/** A review with what it was made from. `system` are the parameters of the address that choose `source`. */
export interface Result {
  review: ReviewView;
  source: Source;
  system: Params;
  language: string;
}

/** The files that were opened together. */
export interface Session {
  format: typeof FORMAT;
  id: string;
  files: EncodedFile[];
  contents: Contents;
  /** The id of a choice, and that of the opponents' system. */
  pair?: string;
  opponents?: string;
  result?: Result;
}

/** The newest comes first. They are undefined until they have been read. */
export const sessions = new Store<Session[] | undefined>(undefined);

function show(kept: Session[] = []): void {
  sessions.set(kept.filter(({ format }) => format === FORMAT));
}

function change(changed: (old: Session[]) => Session[]): Promise<void> {
  return updateRecord<Session[]>(KEY, (old = []) => changed(old)).then(show);
}

export function readSessions(): Promise<void> {
  return readRecord<Session[]>(KEY).then(show);
}

/** Keep some files, and give their id. Files that are kept already stay as they are, with their review. */
export async function addSession(files: EncodedFile[], contents: Contents): Promise<string> {
  const isSame = (session: Session) => session.format === FORMAT && String(session.files) === String(files);
  const id = crypto.getRandomValues(new Uint32Array(1)).join();
  await change((old) => {
    const session = old.find(isSame) ?? { format: FORMAT, id, files, contents };
    return [session, ...old.filter((each) => each !== session)].slice(0, MOST_KEPT);
  });
  return sessions.value?.[0]?.id ?? id;
}

export function changeSession(id: string, parts: Pick<Session, "pair" | "opponents" | "result">): Promise<void> {
  const changed = (old: Session[]) => old.map((each) => (each.id === id ? { ...each, ...parts } : each));
  sessions.set(changed(sessions.value ?? [])); // at once, since a field of the form shows it
  return change(changed);
}

export function clearSessions(): Promise<void> {
  return change(() => []);
}
