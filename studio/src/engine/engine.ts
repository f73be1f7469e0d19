// One worker with its queue of requests. It starts when it is first asked, and again after a stop or a crash.

import addresses from "virtual:python";
import { mayDownload } from "../state/offline.ts";
import { Store } from "../state/store.ts";
import type { Fault, FromWorker, Outcome, Progress, Request, ToWorker } from "./messages.ts";

/** After this many milliseconds on one request, the engine is said to be slow. */
const PATIENCE = 8000;

/** After this many milliseconds without a request, a worker ends and gives back its memory. */
const LONGEST_IDLE = 5 * 60_000;

interface Task {
  request: Request;
  finish(outcome: Outcome): void;
  report?(progress: Progress): void;
  signal?: AbortSignal;
}

export class Engine {
  readonly state = new Store<"off" | "starting" | "idle" | "busy">("off");
  /** That the present request is taking long, or why the last worker ended. */
  readonly trouble = new Store<"slow" | Exclude<Fault["kind"], "input"> | undefined>(undefined);
  #worker?: Promise<Worker>;
  #running?: Task;
  #waiting: Task[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  /** With `isKept`, the worker does not end when it is idle. */
  constructor(readonly options = { isKept: false }) {}

  /** The outcome of a request. If `signal` is aborted before its turn comes, it is never asked or answered. */
  ask(request: Request, options: Pick<Task, "report" | "signal"> = {}): Promise<Outcome> {
    return new Promise((finish) => {
      this.#waiting.push({ request, finish, ...options });
      this.#next();
    });
  }

  /** Start Python now, so that it is ready when it is needed. */
  start(): void {
    if (this.#worker) return;
    const receive = (message: FromWorker) => this.#worker === started && this.#receive(message);
    const fail = (message = "") => receive({ outcome: { fault: { kind: "start", message } } });
    const started: Promise<Worker> = mayDownload.then(() => {
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
      worker.onerror = (event) => fail(event.message);
      return worker;
    });
    this.#worker = started;
    this.#send({ start: addresses });
    this.#enter("starting");
  }

  /** End the worker. Python cannot be interrupted in any other way on a plain web space. */
  stop(): void {
    this.#worker?.then((worker) => worker.terminate());
    this.#worker = this.#running = undefined;
    this.#enter("off");
  }

  /** Give up the present request, and those waiting about the same system. The others go to a fresh worker. */
  giveUp(): void {
    const outcome = { fault: { kind: "stopped", message: "" } } as const;
    const isAlike = (task: Task) => task.request.source === this.#running?.request.source;
    for (const task of this.#waiting.filter(isAlike)) task.finish(outcome);
    this.#waiting = this.#waiting.filter((task) => !isAlike(task));
    this.#receive({ outcome });
  }

  #send(message: ToWorker): void {
    this.#worker?.then((worker) => worker.postMessage(message));
  }

  #enter(state: Engine["state"]["value"]): void {
    clearTimeout(this.#timer);
    if (state === "busy") this.#timer = setTimeout(() => this.trouble.set("slow"), PATIENCE);
    if (state === "idle" && !this.options.isKept) this.#timer = setTimeout(() => this.stop(), LONGEST_IDLE);
    this.trouble.set(undefined);
    this.state.set(state);
  }

  #next(): void {
    if (this.#running) return;
    this.#waiting = this.#waiting.filter((task) => !task.signal?.aborted);
    this.#running = this.#waiting.shift();
    if (this.#running) {
      this.start();
      this.#send({ request: this.#running.request });
    }
    if (this.#worker && this.state.value !== "starting") this.#enter(this.#running ? "busy" : "idle");
  }

  #receive(message: FromWorker): void {
    const task = this.#running;
    if ("ready" in message) this.#enter(task ? "busy" : "idle");
    else if ("progress" in message) task?.report?.(message.progress);
    else {
      const { fault } = message.outcome;
      if (fault && fault.kind !== "input") {
        this.stop();
        this.trouble.set(fault.kind);
      }
      this.#running = undefined;
      task?.finish(message.outcome);
      this.#next();
    }
  }
}

/** The engine for questions that take a moment. Long work goes to another: see jobs.ts. */
export const quickEngine = new Engine({ isKept: true });
