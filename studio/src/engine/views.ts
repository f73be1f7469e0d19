// The values that several screens show, as python/bidsys_studio/views.py makes them.

/** `id` is the library's spelling, `text` is printed, and `spoken` is for a screen reader. */
export interface Named {
  id: string;
  text: string;
  spoken: string;
}

/** What a call means. `marks` are such as "artificial", and `shows` are the main facts about the hand. */
export interface MeaningView {
  call: Named;
  says: string;
  marks: string[];
  shows: string[];
  alert: boolean;
  outside: boolean;
}

/** A bid has a row and a column in the box, and may be addressed `to` one seat. Other calls have no place. */
export interface BoxCall {
  call: Named;
  legal: boolean;
  place: [row: number, column: number] | null;
  to: string;
}

/** What the library needs to find a position again. Calls and face-up cards are separated by spaces. */
export interface Where {
  auction?: string;
  dealer?: string;
  vulnerable?: string;
  exposed?: string;
}

export interface AuctionView {
  where: Required<Where>;
  /** The columns of the diagram. */
  seats: (Named & { vulnerable: boolean })[];
  calls: { call: Named; seat: string }[];
  /** The seat to call, or else how the auction ended. */
  turn: string | null;
  outcome: string | null;
  exposed: Named[];
}

export interface HandView {
  /** The hand as it is typed in the page's language. */
  typed: string;
  suits: { suit: Named; ranks: string[] }[];
  /** Such as "15 HCP". It is empty in a game that does not count so. */
  strength: string;
}

/** Where a rule stands. `own` says whether the file is one of the user's. */
export interface RuleView {
  title: string;
  file: string;
  line: number;
  own: boolean;
}

export interface PositionView {
  auction: AuctionView;
  /** Those of the calls so far. */
  meanings: MeaningView[];
  box: BoxCall[];
  /** Those of the legal calls that the system uses here. */
  choices: MeaningView[];
}

export interface SystemInfo {
  title: string;
  game: "bridge" | "bridgeote";
  seats: Named[];
  /** The choices, which are none in a game without vulnerability. */
  vulnerabilities: Named[];
  sampleHand: string;
}

export interface ShippedSystem {
  name: string;
  says: string;
  info: SystemInfo;
  opening: PositionView;
}
