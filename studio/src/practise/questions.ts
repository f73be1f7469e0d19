// The questions that python/bidsys_studio/practise.py answers.

import { question } from "../engine/messages.ts";
import type { AuctionView, BoxCall, HandView, MeaningView, RuleView, Where } from "../engine/views.ts";

/** A hand that is to call, as the library keeps a miss. */
export type Position = Required<Where> & { hand: string };

/** What is to be bid. A miss that comes back has only the player's hand, and starts after some calls. */
export interface Board {
  where: Where;
  seat: string;
  hands: Record<string, string>;
}

/** A call of the player's, which is empty for giving up. After a wrong one, `goOn` says which call stands. */
export interface Made {
  position: Position;
  call: string;
  goOn?: "mine" | "system";
}

export type Turn = Made & { isRight: boolean };

export interface TableView {
  auction: AuctionView;
  meanings: MeaningView[];
  /** The player's alone, until the auction is over. */
  hands: Record<string, HandView>;
  turns: Turn[];
  /** The position in which the player is to call, if any, with the opponents' alerts and the bidding box. */
  asked: Position | null;
  alerts: string[];
  box: BoxCall[];
}

export interface MarkView {
  verdict: string;
  /** 1, 0.5 or 0. It is null while it turns on a cost that has not been worked out. */
  credit: number | null;
  system: MeaningView;
  rule: RuleView | null;
  difference: { meaning: MeaningView; reason: string; consequence: string; hasCost: boolean } | null;
}

/** A miss as it is listed, and as a board. */
export interface MissView {
  position: Position;
  board: Board;
  hand: string;
  calls: string;
}

export const deal = question<{ topic: string }, Board | null>("practise.deal");
export const table = question<{ board: Board; made: Made[] }, TableView>("practise.table");
export const marked = question<{ position: Position; call: string; weigh?: boolean }, MarkView>("practise.marked");
export const missed = question<{ misses: Position[] }, MissView[]>("practise.missed");
export const onTopic = question<{ misses: Position[]; topic: string }, Position[]>("practise.on_topic");
