// The positions missed with a system. As in the library's quiz, a miss joins the back of a queue, they are asked from
// the front, and a right answer leaves it.

import { readRecord, updateRecord } from "../state/database.ts";
import type { Position } from "./questions.ts";

export const MOST_MISSES = 100;
const FIELDS = ["hand", "auction", "dealer", "vulnerable", "exposed"] as const;

/** A position, with the topic that was being practised when it was first missed. It holds no answer. */
export type Miss = Position & { topic?: string };

export function isSame(one: Position, other: Position): boolean {
  return FIELDS.every((field) => one[field] === other[field]);
}

function missesIn(record: unknown): Miss[] {
  const isMiss = (entry: Partial<Miss> | null) => FIELDS.every((field) => typeof entry?.[field] === "string");
  return Array.isArray(record) ? record.filter(isMiss) : [];
}

export async function readMisses(system: string): Promise<Miss[]> {
  return missesIn(await readRecord(`misses ${system}`));
}

function update(system: string, change: (misses: Miss[]) => Miss[]): Promise<Miss[]> {
  return updateRecord<Miss[]>(`misses ${system}`, (old) => change(missesIn(old)));
}

/** The queue after an answer. When it is full, the miss that has waited longest goes. */
export function remember(system: string, answered: Miss, isMissed: boolean): Promise<Miss[]> {
  return update(system, (misses) => {
    const others = misses.filter((each) => !isSame(each, answered));
    const miss = misses.find((each) => isSame(each, answered)) ?? answered;
    return isMissed ? [...others, miss].slice(-MOST_MISSES) : others;
  });
}

export function forget(system: string, gone: Position[]): Promise<Miss[]> {
  return update(system, (misses) => misses.filter((each) => !gone.some((other) => isSame(each, other))));
}
