// Short questions about the system in use, in the language in use.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { language } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";
import { type Engine, quickEngine } from "./engine.ts";
import type { Outcome, Question, Source } from "./messages.ts";

/** A pointer that stays on something for this many milliseconds is not just passing over it. */
const REST = 100;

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
  useLayoutEffect(() => {
    if (!key || !params) return setLatest(undefined);
    const asking = new AbortController();
    ask(question, source, params, { engine, signal: asking.signal }).then((outcome) => {
      if (!asking.signal.aborted) setLatest({ key, outcome });
    });
    return () => asking.abort();
  }, [key]);
  return key ? { ...latest?.outcome, waiting: latest?.key !== key } : { waiting: false };
}

/** Ask a question that is likely to come next, and drop the answer. The library's caches then give it at once. */
export function usePrefetch<Params extends object>(
  question: Question<Params, unknown>,
  params: Params | undefined,
): void {
  const { source, revision } = useLoaded();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the parameters are compared by their value
  useEffect(() => {
    if (!params) return;
    const asking = new AbortController();
    const timer = setTimeout(() => ask(question, source, params, { signal: asking.signal }), REST);
    return () => {
      clearTimeout(timer);
      asking.abort();
    };
  }, [question, revision, JSON.stringify(params)]);
}
