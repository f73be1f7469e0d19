// The questions that python/bidsys_studio/explore.py answers.

import { question } from "../engine/messages.ts";
import type { HandView, MeaningView, Named, PositionView, RuleView, Where } from "../engine/views.ts";

export type Hands = Record<string, string>;

export interface Holding {
  where: Where;
  hand: string;
}

export interface Bid {
  hand: HandView;
  meaning: MeaningView;
  rule: RuleView | null;
  misfits: string[];
}

export interface WhyNot {
  meaning: MeaningView;
  objection: string;
  rules: { rule: RuleView; reason: string }[];
}

export interface Weighed {
  call: Named;
  own: boolean;
  gain: number;
  margin: number;
  unit: "IMPs" | "matchpoints" | "points";
  endings: string[];
}

export interface Dealt {
  hands: Hands;
  exposed: string;
  fits: boolean;
}

export const position = question<{ where: Where }, PositionView>("explore.position");
export const meaning = question<{ where: Where; call: string }, MeaningView>("explore.meaning");
export const deal = question<{ where: Where; seed: number }, Dealt>("explore.deal");
export const readHand = question<{ text: string }, string>("explore.read_hand");
export const readAuction = question<{ where: Where }, Where>("explore.read_auction");
export const bid = question<Holding, Bid>("explore.bid");
export const bidOut = question<{ where: Where; hands: Hands }, string>("explore.bid_out");
export const showHands = question<{ hands: Hands }, { seat: Named; hand: HandView }[]>("explore.show_hands");
export const whyNot = question<Holding & { call: string }, WhyNot>("explore.why_not");
export const weigh = question<Holding & { call?: string }, Weighed[]>("explore.weigh");
