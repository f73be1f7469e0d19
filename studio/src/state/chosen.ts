// Which system the address chooses.

import catalogue from "virtual:python/catalogue";
import type { Source } from "../engine/messages.ts";
import { ownSystems } from "./own.ts";
import { preference, setPreference } from "./preferences.ts";
import { route, setParams } from "./route.ts";
import { Store } from "./store.ts";

export interface Chosen {
  /** A shared system came in a link, and is not among the visitor's own unless they keep it. */
  kind: "shipped" | "own" | "shared";
  id: string;
  source: Source;
}

const SHIPPED = new Map<string, Chosen>(
  catalogue.en.map(({ name }) => [name, { kind: "shipped", id: name, source: { main: name, files: {} } }]),
);

function find(id = ""): Chosen | undefined {
  const own = ownSystems.value?.find((system) => system.id === id);
  return own ? { kind: "own", id, source: own.source } : SHIPPED.get(id);
}

/** Undefined only while the visitor's own systems are being read. */
export const chosen = new Store<Chosen | undefined>(undefined);

function follow(): void {
  const wanted = route.value.params.system ?? preference("system") ?? "sayc";
  if (!SHIPPED.has(wanted) && !ownSystems.value) return;
  const found = find(wanted) ?? find("sayc");
  if (found?.id !== chosen.value?.id || found?.source !== chosen.value?.source) chosen.set(found);
  if (found && found.id !== route.value.params.system) setParams({ system: found.id }, { replace: true });
}

route.subscribe(follow);
ownSystems.subscribe(follow);
follow();

/** Use a shipped system or one of the visitor's own. */
export function choose(id: string): void {
  setPreference("system", id);
  setParams({ system: id, sheet: undefined });
}
