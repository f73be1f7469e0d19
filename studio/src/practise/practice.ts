// Practice with one system: what comes next, and what a call does to the score and the misses.

import { ask } from "../engine/ask.ts";
import type { Fault, Source } from "../engine/messages.ts";
import { backgroundEngine } from "../parts/background.ts";
import { Store } from "../state/store.ts";
import { discardDeal, prepareDeal, stopSearch } from "./dealer.ts";
import { forget, isSame, type Miss, readMisses, remember } from "./misses.ts";
import * as questions from "./questions.ts";
import { type Answered, readSitting, type Sitting, saveSitting } from "./sitting.ts";

/** Why there is no board. */
export type Pause = "dealing" | "stopped" | "none" | Fault;

export class Practice {
  readonly sitting: Store<Sitting>;
  readonly misses: Store<Miss[]>;
  readonly pause = new Store<Pause>("dealing");
  /** The misses from other topics that belong to the present one too. */
  #onTopic: questions.Position[] = [];
  #choosing = new AbortController();

  private constructor(
    readonly system: string,
    sitting: Sitting,
    misses: Miss[],
  ) {
    this.sitting = new Store(sitting);
    this.misses = new Store(misses);
  }

  static async open(system: string): Promise<Practice> {
    return new Practice(system, await readSitting(system), await readMisses(system));
  }

  /** Go on with the board in progress if it is on this topic, and otherwise take another. */
  start(source: Source, topic: string | null): void {
    const { board, topic: before } = this.sitting.value;
    this.#onTopic = [];
    if (board && topic === before) this.#prepare(source);
    else {
      this.#change({ topic, board: undefined, isAgain: false, made: [] });
      this.next(source);
    }
  }

  /** Take no more boards until `start` or `next` is called. */
  leave(): void {
    this.#choosing.abort();
  }

  /** Take the next board. Every other one is a miss, while any is waiting. */
  async next(source: Source): Promise<void> {
    this.leave();
    this.#choosing = new AbortController();
    const [{ signal }, last] = [this.#choosing, this.sitting.value];
    this.pause.set("dealing");
    this.#change({ board: undefined, made: [] });
    const again = await this.#dueMiss(source, last);
    if (signal.aborted) return;
    const isNew = !again && last.topic !== null;
    const { answer: board, fault } = isNew
      ? await prepareDeal(source, last.topic ?? "", { isAwaited: true })
      : { answer: again };
    if (signal.aborted) return;
    if (isNew) discardDeal();
    if (!board) return this.pause.set(fault ?? "none");
    this.#change({ board, isAgain: !isNew });
    this.#prepare(source);
  }

  stop(): void {
    this.leave();
    stopSearch();
    this.pause.set("stopped");
  }

  /** Make a call, after the player's earlier `turns` on this board. */
  async call(source: Source, made: questions.Made, turns: questions.Turn[]): Promise<Fault | undefined> {
    const { board, topic } = this.sitting.value;
    const { answer: mark, fault } = await ask(questions.marked, source, made);
    const now = this.sitting.value;
    if (!mark || now.board !== board || now.made.some((each) => isSame(each.position, made.position))) return fault;
    const followsSystem = turns.every(({ goOn }) => goOn !== "mine");
    const answered = { position: { ...made.position, topic: topic ?? "" }, call: made.call, followsSystem };
    const unweighed = mark.credit === null ? [...now.unweighed, answered] : now.unweighed;
    this.#change({ made: [...now.made, made], unweighed });
    if (mark.credit !== null) this.settle(answered, mark.credit);
  }

  /** Say which call stands in a position where the player's was not the system's. */
  goOn(position: questions.Position, goOn: questions.Made["goOn"]): void {
    const { made } = this.sitting.value;
    this.#change({ made: made.map((each) => (isSame(each.position, position) ? { ...each, goOn } : each)) });
  }

  /** Add a call to the score and the misses. One without a credit can no longer be marked, and is dropped. */
  async settle(answered: Answered, credit: number | null): Promise<void> {
    const { unweighed, earned, asked } = this.sitting.value;
    const score = credit === null ? {} : { earned: earned + credit, asked: asked + 1 };
    this.#change({ unweighed: unweighed.filter((each) => each !== answered), ...score });
    if (credit === null || !answered.followsSystem) return;
    this.misses.set(await remember(this.system, answered.position, credit < 1));
  }

  resetScore(): void {
    this.#change({ earned: 0, asked: 0 });
  }

  async forget(gone: questions.Position[]): Promise<void> {
    this.misses.set(await forget(this.system, gone));
  }

  /** Take in what other tabs have missed or mended. */
  async readMisses(): Promise<Miss[]> {
    this.misses.set(await readMisses(this.system));
    return this.misses.value;
  }

  #change(change: Partial<Sitting>): void {
    this.sitting.set({ ...this.sitting.value, ...change });
    saveSitting(this.system, this.sitting.value);
  }

  /** The miss on the topic that has waited longest, if it is the turn of one. It does not follow its own deal. */
  async #dueMiss(source: Source, { topic, isAgain, made, unweighed }: Sitting): Promise<questions.Board | undefined> {
    if (isAgain && topic !== null) return undefined;
    const isAmong = (positions: questions.Position[], miss: Miss) => positions.some((each) => isSame(each, miss));
    const recent = [...made, ...unweighed].map(({ position }) => position);
    const waiting = (await this.readMisses()).filter(
      (miss) => !topic || miss.topic === topic || isAmong(this.#onTopic, miss),
    );
    const misses = waiting.filter((miss) => !isAmong(recent, miss));
    if (topic === null) misses.push(...waiting);
    return misses.length ? (await ask(questions.missed, source, { misses })).answer?.[0]?.board : undefined;
  }

  /** While the player thinks, find the next deal, and the misses that belong to the topic. */
  async #prepare(source: Source): Promise<void> {
    const { topic } = this.sitting.value;
    if (topic === null) return;
    await prepareDeal(source, topic);
    const misses = this.misses.value.filter((miss) => miss.topic !== topic);
    if (!topic || !misses.length) return;
    const { answer } = await ask(questions.onTopic, source, { misses, topic }, { engine: backgroundEngine });
    if (topic === this.sitting.value.topic) this.#onTopic = answer ?? [];
  }
}
