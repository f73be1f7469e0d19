// A job as one view sees it: only what it has made for the system and the language in use.

import { useEffect, useRef } from "preact/hooks";
import type { Job, Run } from "../engine/jobs.ts";
import { readRecord, updateRecord } from "../state/database.ts";
import { language } from "../state/language.ts";
import { useLoaded } from "../state/loaded.ts";
import { useStore } from "../state/store.ts";

export interface Work<Params extends object, Answer> {
  job: Job<Params, Answer>;
  run?: Run<Params, Answer>;
  /** While the answer for new arguments is being made, this is still the one before, and `isStale` says so. */
  answer?: Answer;
  isStale: boolean;
  start(): void;
}

/** A job's last answer, which is kept over a reload. `key` stands for all that it depends on. */
interface Kept<Answer> {
  key: string;
  answer: Answer;
}

/** The job's run, unless it is for another system or language. */
export function useRun<Params extends object, Answer>(job: Job<Params, Answer>): Run<Params, Answer> | undefined {
  const { source } = useLoaded();
  const spoken = useStore(language);
  const run = useStore(job.run);
  const isOurs = run?.source === source && run.language === spoken;
  const isAbandoned = Boolean(run?.progress) && !isOurs;
  useEffect(() => {
    if (isAbandoned) job.stop();
  }, [job, isAbandoned]);
  return isOurs ? run : undefined;
}

/** The answer for some arguments. It is made as soon as they change, or with `waits` only after `start`. */
export function useWork<Params extends object, Answer>(
  job: Job<Params, Answer>,
  params: Params,
  { waits = false } = {},
): Work<Params, Answer> {
  const { source } = useLoaded();
  const spoken = useStore(language);
  const run = useRun(job);
  const wanted = JSON.stringify(params);
  const isCurrent = JSON.stringify(run?.params) === wanted;
  const record = `print ${job.question.name}`;
  const key = () => JSON.stringify([import.meta.url, source, spoken, params]); // that address names the release

  async function start() {
    const { answer } = await job.start(source, params);
    if (answer !== undefined) updateRecord<Kept<Answer>>(record, () => ({ key: key(), answer }));
  }

  // A run for earlier arguments is left to finish, because stopping it would cost a new start of Python.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a run that the visitor has stopped must not start again
  useEffect(() => {
    if (isCurrent || run?.progress) return;
    let isWanted = true;
    readRecord<Kept<Answer>>(record).then((kept) => {
      if (!isWanted) return;
      if (kept?.key === key()) job.run.set({ source, language: spoken, params, answer: kept.answer });
      else if (!waits) start();
    });
    return () => {
      isWanted = false;
    };
  }, [source, spoken, wanted, run?.answer, run?.fault]);

  const last = useRef<Run<Params, Answer>>(undefined);
  if (!run?.progress || last.current?.source !== source || last.current.language !== spoken) last.current = run;
  return { job, run, answer: last.current?.answer, isStale: !isCurrent || Boolean(run?.progress), start };
}
