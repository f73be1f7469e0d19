// Finds deals, one ahead of the player.

import { quickEngine } from "../engine/engine.ts";
import type { Outcome, Source } from "../engine/messages.ts";
import { backgroundEngine } from "../parts/background.ts";
import { language } from "../state/language.ts";
import { Store } from "../state/store.ts";
import * as questions from "./questions.ts";

/** How many milliseconds a search that is no longer wanted may still take. Ending it means starting Python again. */
const GRACE = 3000;

type Dealt = Outcome<questions.Board | null>;

interface Search {
  source: Source;
  topic: string;
  outcome: Promise<Dealt>;
  cancel: AbortController;
}

let upcoming: Search | undefined;

/** The search that the worker is busy with. */
export const running = new Store<Search | undefined>(undefined);

async function endRunningSearch(): Promise<void> {
  const search = running.value;
  if (!search) return;
  await Promise.race([search.outcome, new Promise((resolve) => setTimeout(resolve, GRACE))]);
  if (running.value !== search) return;
  backgroundEngine.stop();
  running.set(undefined);
}

/** Start looking for a deal, unless that is under way or done. A search that is given up may never settle. */
export function prepareDeal(source: Source, topic: string, { isAwaited = false } = {}): Promise<Dealt> {
  if (upcoming?.source === source && upcoming.topic === topic) return upcoming.outcome;
  upcoming?.cancel.abort();
  const cancel = new AbortController();
  const request = { name: questions.deal.name, source, language: language.value, params: { topic } };
  const outcome = endRunningSearch().then(async () => {
    // A deal on anything is found in a moment, which is sooner than a second Python starts.
    const isStarting = ["off", "starting"].includes(backgroundEngine.state.value);
    if (!topic && isStarting && isAwaited) return (await quickEngine.ask(request, { signal: cancel.signal })) as Dealt;
    const dealt = await backgroundEngine.ask(request, { signal: cancel.signal, report: () => running.set(search) });
    if (running.value === search) running.set(undefined);
    return dealt as Dealt;
  });
  const search: Search = { source, topic, outcome, cancel };
  upcoming = search;
  return outcome;
}

/** Note that the prepared deal has been used, so that the next one is another. */
export function discardDeal(): void {
  upcoming = undefined;
}

export function stopSearch(): void {
  if (running.value) backgroundEngine.stop();
  running.set(undefined);
  upcoming?.cancel.abort();
  discardDeal();
}
