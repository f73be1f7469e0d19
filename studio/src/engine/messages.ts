// What the page and a worker say to each other.

/** Where the worker finds Pyodide and the Python files. */
export interface Addresses {
  runtime: string;
  standardLibrary: string;
  packages: string[];
}

/** A system as the library loads it: the name of a shipped one, or a file's name with the texts of all its files. */
export interface Source {
  main: string;
  files: Record<string, string>;
}

/** For a question that is about no system. */
export const NO_SYSTEM: Source = { main: "", files: {} };

/** One fault in a sheet. Lines and columns count from 1. */
export interface Problem {
  file: string;
  line: number;
  column: number;
  width: number;
  message: string;
  hint: string;
}

/** Why there is no answer: the user's input, a Python that did not start or was stopped, or the studio's own fault. */
export interface Fault {
  kind: "input" | "start" | "stopped" | "crash";
  message: string;
  problems?: Problem[];
}

/** How far some long work has come. `stage` is a key that the screen puts into words. */
export interface Progress {
  stage: string;
  done?: number;
  total?: number;
}

export interface Request {
  name: string;
  source: Source;
  language: string;
  params: object;
}

export type Outcome<Answer = unknown> = { answer: Answer; fault?: undefined } | { answer?: undefined; fault: Fault };
export type ToWorker = { start: Addresses } | { request: Request };
export type FromWorker = { ready: true } | { progress: Progress } | { outcome: Outcome };

/** A function of python/bidsys_studio, named as `module.function`, with the types of its arguments and result. */
export interface Question<Params extends object, Answer> {
  name: string;
  types?: (params: Params) => Answer;
}

export function question<Params extends object, Answer>(name: string): Question<Params, Answer> {
  return { name };
}
