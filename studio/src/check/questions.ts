// What python/bidsys_studio/check.py answers.

import { question } from "../engine/messages.ts";
import type { AuctionView, HandView, MeaningView } from "../engine/views.ts";

export interface Finding {
  message: string;
  file: string;
  line: number;
  /** The share of the random deals on which it happened, if that is counted. */
  frequency: number | null;
  auction: AuctionView | null;
  /** The hand of the player to call, and the call that it makes. */
  hand: { id: string; view: HandView } | null;
  made: MeaningView | null;
}

/** The faults, or the remarks, of one kind. There may be more than are listed. */
export interface Group {
  kind: string;
  fault: boolean;
  advice: string;
  count: number;
  findings: Finding[];
}

export interface Report {
  deals: number;
  auctions: number;
  /** Whether the system builds on another, so that only its changes were checked. */
  extends: boolean;
  groups: Group[];
}

export const run = question<{ deals: number }, Report>("check.run");
