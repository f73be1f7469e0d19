// Short questions about the system in use, in the language in use.

import { useEffect, useState } from "preact/hooks";
import { language } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { type Engine, quickEngine } from "./engine.ts";
import type { Outcome, Question, Source } from "./messages.ts";

export function ask<Params extends object, Answer>(
  question: Question<Params, Answer>,
  source: Source,
  params: Params,
  { engine = quickEngine, signal }: { engine?: Engine; signal?: AbortSignal } = {},
): Promise<Outcome<Answer>> {
  const request = { name: question.name, source, language: language.value, params };
  return engine.ask(request, { signal }) as Promise<Outcome<Answer>>;
}

/** The latest outcome. While `waiting`, it is still that of the question before, if there was one. */
export type Asked<Answer> = Partial<Outcome<Answer>> & { waiting: boolean };

/** Ask again whenever the arguments, the system or the language change. Without `params`, nothing is asked. */
export function useAnswer<Params extends object, Answer>(
  question: Question<Params, Answer>,
  params: Params | undefined,
  engine?: Engine,
): Asked<Answer> {
  const { source, revision } = useLoaded();
  const spoken = useStore(language);
  const key = params && JSON.stringify([question.name, revision, spoken, params]);
  const [latest, setLatest] = useState<{ key: string; outcome: Outcome<Answer> }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for all that the answer depends on
  useEffect(() => {
    if (!key || !params) return setLatest(undefined);
    const asking = new AbortController();
    ask(question, source, params, { engine, signal: asking.signal }).then((outcome) => {
      if (!asking.signal.aborted) setLatest({ key, outcome });
    });
    return () => asking.abort();
  }, [key]);
  return key ? { ...latest?.outcome, waiting: latest?.key !== key } : { waiting: false };
}
