// Reading files and reviewing them. Both go on while another screen is open.

import { Job } from "../engine/jobs.ts";
import type { Source } from "../engine/messages.ts";
import { language } from "../state/language.ts";
import { route, setParams, systemParams } from "../state/route.ts";
import { Store } from "../state/store.ts";
import { arrival } from "./arrival.ts";
import { addSession, changeSession, clearSessions, type Session } from "./kept.ts";
import * as questions from "./questions.ts";

export const reading = new Job(questions.contents);
export const reviewing = new Job(questions.review);

/** The id of the session that `reviewing` is about. */
export const reviewed = new Store<string | undefined>(undefined);

/** Why the last files were not opened, if `reading` has no fault to tell it. Contents are those without an auction. */
export const refusal = new Store<"large" | "unreadable" | questions.Contents | undefined>(undefined);

/** Reading boards needs no system. */
const NO_SYSTEM: Source = { main: "", files: {} };

async function encoded(file: File): Promise<questions.EncodedFile> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return [file.name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))];
}

/** Open some files as one session. If they are refused, the screen keeps what it had. */
export async function openFiles(given: File[] | Promise<File[]>): Promise<void> {
  reading.stop();
  refusal.set(undefined);
  let files: questions.EncodedFile[];
  try {
    const all = await given;
    const size = all.reduce((sum, file) => sum + file.size, 0);
    if (all.length > questions.MOST_FILES || size > questions.MOST_MEGABYTES * 1_000_000) throw new RangeError();
    files = await Promise.all(all.map(encoded));
  } catch (error) {
    return refusal.set(error instanceof RangeError ? "large" : "unreadable");
  }
  const { answer } = await reading.start(NO_SYSTEM, { files });
  if (!answer?.auctions) return refusal.set(answer);
  const session = await addSession(files, answer);
  if (route.value.screen === "review") setParams({ session }, { replace: true });
  arrival.set({ session, part: "pairs" });
}

export async function review({ id, files }: Session, source: Source, pair: string, opponents?: Source): Promise<void> {
  const madeFrom = { source, system: systemParams(), language: language.value };
  reviewed.set(id);
  const { answer } = await reviewing.start(source, { files, pair, opponents });
  if (!answer) return;
  await changeSession(id, { result: { review: answer, ...madeFrom } });
  arrival.set({ session: id, part: "report" });
}

/** Forget every file and review, and stop the work on them. */
export function clear(): Promise<void> {
  reading.stop();
  reviewing.stop();
  refusal.set(undefined);
  return clearSessions();
}
