// Which system the address chooses.

import catalogue from "virtual:python/catalogue";
import type { Source } from "../engine/messages.ts";
import { OWN_PREFIX, ownSystems } from "./own.ts";
import { type PackingProblem, pack, unpack } from "./packing.ts";
import { preference, setPreference } from "./preferences.ts";
import { address, type Params, route, setParams } from "./route.ts";
import { Store } from "./store.ts";

export interface Chosen {
  /** A shared system came in a link, and is not among the visitor's own unless they keep it. */
  kind: "shipped" | "own" | "shared";
  id: string;
  source: Source;
}

/** Why the address names no system. One that is `absent` was another browser's own, or has been deleted. */
export type ChoiceProblem = PackingProblem | "unknown" | "absent";

const DEFAULT = "sayc";

/** The `system` of a link that holds its files. It shows that a link which has lost them was cut short. */
const SHARED = "shared";

const SHIPPED = new Map<string, Chosen>(
  catalogue.en.map(({ name }) => [name, { kind: "shipped", id: name, source: { main: name, files: {} } }]),
);

/** Undefined while the system is being looked for, and while there is a `choiceProblem`. */
export const chosen = new Store<Chosen | undefined>(undefined);
export const choiceProblem = new Store<ChoiceProblem | undefined>(undefined);

function find(id: string): Chosen | undefined {
  const own = ownSystems.value?.find((system) => system.id === id);
  return own ? { kind: "own", id, source: own.source } : SHIPPED.get(id);
}

let link: { sheet: string; holds?: Chosen | PackingProblem } | undefined;

/** What a link holds, or undefined until it has been unpacked. */
function held(sheet: string): Chosen | PackingProblem | undefined {
  if (link?.sheet !== sheet) {
    link = { sheet };
    unpack(sheet).then((unpacked) => {
      if (link?.sheet !== sheet) return;
      link.holds =
        typeof unpacked === "string"
          ? unpacked
          : { kind: "shared", id: `${SHARED}-${unpacked.checksum}`, source: unpacked.source };
      follow();
    });
  }
  return link.holds;
}

function wanted({ system, sheet }: Params): Chosen | ChoiceProblem | undefined {
  if (sheet) return held(sheet);
  if (system === SHARED) return "cut";
  const id = system ?? preference("system") ?? DEFAULT;
  const found = find(id);
  if (found || !ownSystems.value) return found;
  if (system === undefined) return find(DEFAULT);
  return id.startsWith(OWN_PREFIX) ? "absent" : "unknown";
}

function follow(): void {
  const result = wanted(route.value.params);
  const found = typeof result === "string" ? undefined : result;
  const isSame = found?.id === chosen.value?.id && found?.source === chosen.value?.source;
  const wasDeleted = result === "absent" && route.value.params.system === chosen.value?.id;
  if (wasDeleted) setParams({ system: undefined }, { replace: true });
  else {
    choiceProblem.set(typeof result === "string" ? result : undefined);
    if (!isSame) chosen.set(found);
    const system = found?.kind === "shared" ? SHARED : found?.id;
    if (system && route.value.params.system === undefined) setParams({ system }, { replace: true });
  }
}

route.subscribe(follow);
ownSystems.subscribe(follow);
follow();

/** Use a shipped system or one of the visitor's own. Other parameters of the address may change with it. */
export function choose(id: string, params: Params = {}): void {
  setPreference("system", id);
  setParams({ ...params, system: id, sheet: undefined });
}

/** A link that opens a screen with a system in any browser, or undefined if the system is too large for a link. */
export function shareLink({ kind, id, source }: Chosen, screen: string, params: Params): string | undefined {
  const { system: _system, sheet: _sheet, ...place } = params;
  const sheet = kind === "shipped" ? "" : pack(source);
  if (sheet === undefined) return undefined;
  // The files come last, so that a link which is cut anywhere is known to be incomplete.
  const fragment = address({ screen, params: { system: sheet ? SHARED : id, ...place, sheet } });
  return `${location.origin}${location.pathname}${fragment}`;
}
