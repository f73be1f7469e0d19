// A worker without Python, for tests of the page alone. It saves the seconds that Python takes to start.

import type { BrowserContext } from "@playwright/test";
import type { FromWorker, ToWorker } from "../src/engine/messages.ts";

export const WORKER = "**/assets/worker-*.js";

/**
 * It never answers about stuck.yaml, crashes on crash.yaml, renames by adding to the text, finds no faults in a check,
 * and refuses anything else with the system's name.
 */
function standIn(): void {
  const send = (message: FromWorker) => postMessage(message);
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    if (!("request" in data)) return send({ ready: true });
    const { main, files } = data.request.source;
    const answer = {
      "ours.rename": { source: { main, files: { [main]: `${files[main]}, renamed` } } },
      "check.run": { deals: 1, auctions: 1, groups: [] },
    }[data.request.name];
    if (answer) return send({ outcome: { answer } });
    const kind = main === "crash.yaml" ? "crash" : "input";
    if (main !== "stuck.yaml") send({ outcome: { fault: { kind, message: `asked about ${main}` } } });
  });
}

export async function withoutPython(context: BrowserContext): Promise<void> {
  await context.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: `(${standIn})()` }));
}
