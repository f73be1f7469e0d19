// Runs Python, and answers one request at a time.

import { loadPyodide, type PyodideAPI } from "pyodide";
import { restoreCompiled } from "./compiled.ts";
import { collectGarbage } from "./garbage.ts";
import { ENVIRONMENT, install } from "./install.ts";
import type { Addresses, FromWorker, Outcome, Request, ToWorker } from "./messages.ts";

type Answer = (request: Request) => Outcome;

let python: Promise<Answer>;

function send(message: FromWorker): void {
  postMessage(message);
}

async function download(address: string): Promise<Uint8Array> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Pyodide would wait for ever if its WebAssembly failed, as it does where a web space gives the file no type. */
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  try {
    const response = await source;
    const headers = { "Content-Type": "application/wasm" };
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    return await instantiate(isTyped ? response : new Response(response.body, { headers }), imports);
  } catch (error) {
    failToStart(error);
    throw error;
  }
};

function failToStart(error: unknown): void {
  send({ outcome: { fault: { kind: "start", message: String(error) } } });
}

async function startPyodide({ runtime, standardLibrary }: Addresses): Promise<PyodideAPI> {
  const script = `${runtime}pyodide.asm.js`;
  const pyodide = await loadPyodide({
    indexURL: runtime,
    stdLibURL: standardLibrary,
    createPyodideModule: async (settings) => (await import(/* @vite-ignore */ script)).default(settings),
    env: ENVIRONMENT,
    jsglobals: Object.create(null), // Python can reach neither the network nor the visitor's work
  });
  performance.mark("pyodide started"); // for benchmarks/timings.mjs
  return pyodide;
}

async function start(addresses: Addresses): Promise<Answer> {
  const [pyodide, archives] = await Promise.all([
    startPyodide(addresses),
    Promise.all(addresses.packages.map(download)),
  ]);
  const noteSystem = collectGarbage(pyodide);
  for (const archive of archives) install(pyodide, archive);
  const keepCompiled = await restoreCompiled(pyodide.FS, addresses.packages.join(" "));
  const { answer } = pyodide.pyimport("bidsys_studio.requests");
  send({ ready: true });
  return (request) => {
    const outcome = answer(JSON.stringify(request), (progress: string) => send({ progress: JSON.parse(progress) }));
    noteSystem(request.source);
    setTimeout(keepCompiled); // once the outcome is on its way
    return JSON.parse(outcome);
  };
}

async function outcomeOf(request: Request): Promise<Outcome> {
  let kind: "start" | "crash" = "start";
  try {
    const answer = await python;
    kind = "crash";
    return answer(request);
  } catch (error) {
    return { fault: { kind, message: String(error) } };
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("start" in data) {
    python = start(data.start);
    python.catch(failToStart);
  } else send({ outcome: await outcomeOf(data.request) });
});
