// The explorer keeps its position, and the hand of each seat, in the address.

import type { Named, Where } from "../engine/views.ts";
import type { Params } from "../state/route.ts";

export function whereOf({ auction, dealer, vulnerable, exposed }: Params): Where {
  return { auction, dealer, vulnerable, exposed };
}

/** The hands that are known, by seat. */
export function handsOf(params: Params, seats: Named[]): Record<string, string> {
  return Object.fromEntries(seats.map(({ id }) => [id, params[`hand.${id}`]]).filter(([, hand]) => hand));
}

/** The parameters that show a position, with some hands by seat. */
export function placeParams(where: Where, hands: Record<string, string | undefined> = {}): Params {
  return { ...where, ...Object.fromEntries(Object.entries(hands).map(([seat, hand]) => [`hand.${seat}`, hand])) };
}

/** The parameters that empty the explorer. */
export function cleared(params: Params): Params {
  const hands = Object.keys(params).filter((name) => name.startsWith("hand."));
  return { ...whereOf({}), ...Object.fromEntries(hands.map((name) => [name, undefined])) };
}
