// One worker with its queue of requests. It starts when it is first asked, and again after a stop or a crash.

import addresses from "virtual:python";
import { Store } from "../state/store.ts";
import type { FromWorker, Outcome, Progress, Request, ToWorker } from "./messages.ts";

interface Task {
  request: Request;
  finish(outcome: Outcome): void;
  report?(progress: Progress): void;
  signal?: AbortSignal;
}

export class Engine {
  readonly state = new Store<"off" | "starting" | "idle" | "busy">("off");
  #worker?: Worker;
  #running?: Task;
  #waiting: Task[] = [];

  /** The outcome of a request. If `signal` is aborted before its turn comes, it is never asked or answered. */
  ask(request: Request, options: Pick<Task, "report" | "signal"> = {}): Promise<Outcome> {
    return new Promise((finish) => {
      this.#waiting.push({ request, finish, ...options });
      this.#next();
    });
  }

  /** Start Python now, so that it is ready when it is needed. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.#receive(data);
    worker.onerror = (event) => this.#receive({ outcome: { fault: { kind: "start", message: event.message ?? "" } } });
    worker.postMessage({ start: addresses } satisfies ToWorker);
    this.#worker = worker;
    this.state.set("starting");
    return worker;
  }

  /** End the worker. Python cannot be interrupted in any other way on a plain web space. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.state.set("off");
  }

  #next(): void {
    if (this.#running) return;
    this.#waiting = this.#waiting.filter((task) => !task.signal?.aborted);
    this.#running = this.#waiting.shift();
    if (this.#running) this.start().postMessage({ request: this.#running.request } satisfies ToWorker);
    if (this.#worker && this.state.value !== "starting") this.state.set(this.#running ? "busy" : "idle");
  }

  #receive(message: FromWorker): void {
    const task = this.#running;
    if ("ready" in message) this.state.set(task ? "busy" : "idle");
    else if ("progress" in message) task?.report?.(message.progress);
    else {
      const { fault } = message.outcome;
      if (fault && fault.kind !== "input") this.stop();
      this.#running = undefined;
      task?.finish(message.outcome);
      this.#next();
    }
  }
}

/** The engine for questions that take a moment. Long work goes to another: see jobs.ts. */
export const quickEngine = new Engine();
