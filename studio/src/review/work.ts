// Opening files and reviewing them. Both go on while another screen is open.

import { ask } from "../engine/ask.ts";
import { Job } from "../engine/jobs.ts";
import { type Fault, NO_SYSTEM, type Source } from "../engine/messages.ts";
import { type EncodedFile, encoded, type Given } from "../parts/reading.ts";
import { language } from "../state/language.ts";
import { route, setParams, systemParams } from "../state/route.ts";
import { Store } from "../state/store.ts";
import { arrival } from "./arrival.ts";
import { addSession, changeSession, clearSessions, type Session } from "./kept.ts";
import * as questions from "./questions.ts";

export const reviewing = new Job(questions.review);

/** The id of the session that `reviewing` is about. */
export const reviewed = new Store<string | undefined>(undefined);

interface Opening {
  isReading?: boolean;
  problem?: "large" | "unreadable" | "noAuctions";
  fault?: Fault;
  files?: EncodedFile[];
  contents?: questions.Contents;
}

/** That some files are being read, or why they were refused. */
export const opening = new Store<Opening>({});

/** The files that count in a dropped folder. */
export const BOARD_FILES = /\.(pbn|lin)$/i;

/** Reading boards needs no system. */

async function read(given: Promise<Given[]>): Promise<Opening> {
  try {
    const files = await encoded(await given, questions.MOST_MEGABYTES);
    const { answer, fault } = await ask(questions.contents, NO_SYSTEM, { files });
    return { files, contents: answer, fault, problem: answer?.auctions === 0 ? "noAuctions" : undefined };
  } catch (error) {
    return { problem: error instanceof RangeError ? "large" : "unreadable" };
  }
}

/** Open some files as one session, and tell whether they were opened. If not, the screen keeps what it had. */
export async function openFiles(given: Promise<Given[]>): Promise<boolean> {
  const begun = { isReading: true };
  opening.set(begun);
  const found = await read(given);
  if (opening.value !== begun) return false; // other files have been given since, or all was cleared
  const { files, contents } = found;
  const isOpened = files && contents?.auctions;
  opening.set(isOpened ? {} : found);
  if (!isOpened) return false;
  const session = await addSession(files, contents);
  if (route.value.screen === "review") setParams({ session }, { replace: true });
  arrival.set({ session, part: "pairs" });
  return true;
}

/** Open a text as if it were a file. One that was pasted has no name. */
export function openText(text: string, name = ""): Promise<boolean> {
  return openFiles(Promise.resolve([{ path: name, file: new File([text], name) }]));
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
  reviewing.stop();
  opening.set({});
  return clearSessions();
}
