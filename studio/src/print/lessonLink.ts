// A lesson as the text that the address holds. It is one small file, packed as a system's files are.
// Links are kept for years, so every later release must read these keys.

import { type PackingProblem, pack, unpack } from "../state/packing.ts";

export const MOST_BOARDS = 64;
export const LONGEST = { topic: 1000, auction: 200, title: 100, introduction: 2000 } as const;

const FILE = "lesson.json";
const LONGEST_DEAL = 200;

/** The deals are in the order of their boards, whose numbers give the dealer and the vulnerability. */
export interface Lesson extends Record<keyof typeof LONGEST, string> {
  deals: string[];
  makeable: boolean;
}

export function packLesson(lesson: Lesson): string | undefined {
  return pack({ main: FILE, files: { [FILE]: JSON.stringify(lesson) } });
}

export async function unpackLesson(packed: string): Promise<Lesson | PackingProblem> {
  const unpacked = await unpack(packed);
  if (typeof unpacked === "string") return unpacked;
  try {
    const { deals, topic, auction, title, introduction, makeable } = JSON.parse(unpacked.source.files[FILE] ?? "");
    return checked({ deals, topic, auction, title, introduction, makeable: Boolean(makeable) });
  } catch {
    return "damaged";
  }
}

/** A stranger may have written the lesson, so nothing in it need have its type. */
function checked(lesson: Lesson): Lesson | PackingProblem {
  if (!Array.isArray(lesson.deals) || !lesson.deals.length) return "damaged";
  const texts = [
    ...lesson.deals.map((deal) => [deal, LONGEST_DEAL] as const),
    ...Object.entries(LONGEST).map(([key, most]) => [lesson[key as keyof typeof LONGEST], most] as const),
  ];
  if (texts.some(([text]) => typeof text !== "string")) return "damaged";
  return lesson.deals.length > MOST_BOARDS || texts.some(([text, most]) => text.length > most) ? "large" : lesson;
}
