// Links in the first format, made without the studio's own code. Every later release must open them.

import { deflateSync } from "node:zlib";
import type { Source } from "../src/engine/messages.ts";

/** A link that holds a system, and opens at `place`. */
export function linkWith(source: Source, place = "#/explore"): string {
  const packed = deflateSync(JSON.stringify(source)).toString("base64url");
  return `${place}${place.includes("?") ? "&" : "?"}system=shared&sheet=1.${packed}.end`;
}
