// Long work. It runs in a worker of its own, goes on while another screen is open, and can be stopped.

import { language } from "../state/language.ts";
import { Store } from "../state/store.ts";
import { Engine } from "./engine.ts";
import type { Outcome, Progress, Question, Source } from "./messages.ts";

let spare: Engine | undefined;

/** An engine that nothing else is using. One is kept between uses, since starting Python takes seconds. */
function borrow(): Engine {
  const engine = spare ?? new Engine();
  spare = undefined;
  return engine;
}

function giveBack(engine: Engine): void {
  if (spare) engine.stop();
  else spare = engine;
}

/** What was asked, with its progress while it runs and its outcome afterwards. */
export type Run<Params, Answer> = Partial<Outcome<Answer>> & {
  source: Source;
  language: string;
  params: Params;
  progress?: Progress;
};

/** One kind of long work. Keep it in a module's constant, so that it outlives its screen. */
export class Job<Params extends object, Answer> {
  readonly run = new Store<Run<Params, Answer> | undefined>(undefined);
  #engine?: Engine;

  constructor(readonly question: Question<Params, Answer>) {}

  /** Begin, in place of any run under way. A run that is stopped never settles. */
  async start(source: Source, params: Params): Promise<Outcome<Answer>> {
    this.stop();
    const asked = { source, language: language.value, params };
    const engine = borrow();
    const report = (progress: Progress) => this.run.set({ ...asked, progress });
    this.#engine = engine;
    report({ stage: "" });
    const outcome = (await engine.ask({ name: this.question.name, ...asked }, { report })) as Outcome<Answer>;
    this.#engine = undefined;
    giveBack(engine);
    this.run.set({ ...asked, ...outcome });
    return outcome;
  }

  /** Stop the run under way, or forget the last result. */
  stop(): void {
    this.#engine?.stop();
    this.#engine = undefined;
    this.run.set(undefined);
  }
}
