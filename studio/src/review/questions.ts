// What python/bidsys_studio/board_files.py and review.py answer.

import { question, type Source } from "../engine/messages.ts";
import type { AuctionView, HandView, MeaningView, Named, RuleView, Where } from "../engine/views.ts";
import type { EncodedFile } from "../parts/reading.ts";

/** The limit of board_files.py, which also holds a ZIP archive's contents to it. */
export const MOST_MEGABYTES = 5;

/** A pair, one player with any partner, or a side, whose `id` is NS or EW and which has no names. */
export interface Choice {
  id: string;
  names: string[];
  boards: number;
}

export interface Contents {
  boards: number;
  auctions: number;
  choices: Choice[];
  /** Why each file that gave no board was refused. */
  /** That of the refusals and the faults, which are kept with the files. */
  language: string;
  refusals: string[];
  faults: { file: string; line: number; board: string; message: string }[];
}

/** A call that the system would not make. `index` is its place in the auction, from 0. */
export interface DepartureView {
  index: number;
  where: Where;
  breaksAgreement: boolean;
  kind: string;
  choice: string;
  made: MeaningView;
  system: MeaningView;
  rule: RuleView | null;
  cost: string;
  doubt: string;
}

export interface BoardView {
  /** Its place among all the boards of the files, from 1. */
  place: number;
  heading: string;
  setting: string;
  hands: { seat: Named; ours: boolean; cards: string; hand: HandView }[];
  auction: AuctionView | null;
  scores: [label: string, text: string][];
  skipped: boolean;
  remark: string;
  departures: DepartureView[];
}

export interface ReviewView {
  title: string;
  introduction: string;
  totals: [kind: string, calls: string, imps: string][];
  forgotten: { agreement: string; times: number; imps: string; boards: [place: number, label: string][] }[];
  notes: string;
  system: string;
  opponents: string | null;
  /** How many of the pair's boards were past the limit of one review. */
  unreviewed: number;
  boards: BoardView[];
  /** The library's own HTML page. */
  page: string;
}

export const contents = question<{ files: EncodedFile[] }, Contents>("board_files.contents");
export const review = question<{ files: EncodedFile[]; pair: string; opponents?: Source }, ReviewView>("review.review");
