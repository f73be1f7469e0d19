// The deal in progress and the score, as they are kept. A tab finds its own again after a reload, and a new tab
// starts from the one that changed last.

import { readRecord, updateRecord } from "../state/database.ts";
import type { Miss } from "./misses.ts";
import type { Board, Made } from "./questions.ts";

/** A call that has yet to be added to the score. A position that follows a wrong call is not kept as a miss. */
export interface Answered {
  position: Miss;
  call: string;
  followsSystem: boolean;
}

export interface Sitting {
  /** A release that changes this shape takes another number. */
  format: 1;
  /** The topic, which is empty for anything, or null for the misses alone. */
  topic: string | null;
  board?: Board;
  /** Whether the board is a miss that has come back. */
  isAgain: boolean;
  made: Made[];
  /** The calls whose credit turns on their cost, on this board or an earlier one. */
  unweighed: Answered[];
  earned: number;
  asked: number;
}

const NEW: Sitting = { format: 1, topic: "", isAgain: false, made: [], unweighed: [], earned: 0, asked: 0 };

function ofThisTab(system: string): Sitting | null {
  try {
    return JSON.parse(sessionStorage.getItem(`bidsys-studio sitting ${system}`) ?? "null");
  } catch {
    return null;
  }
}

export async function readSitting(system: string): Promise<Sitting> {
  const own = ofThisTab(system);
  if (own?.format === NEW.format) return own;
  const latest = await readRecord<Sitting>(`sitting ${system}`);
  return latest?.format === NEW.format ? latest : NEW;
}

export function saveSitting(system: string, sitting: Sitting): void {
  updateRecord(`sitting ${system}`, () => sitting);
  try {
    sessionStorage.setItem(`bidsys-studio sitting ${system}`, JSON.stringify(sitting));
  } catch {
    // The record serves for a reload too.
  }
}
