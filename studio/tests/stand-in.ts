// A worker without Python, for tests of the page alone. It saves the seconds that Python takes to start.

import type { BrowserContext } from "@playwright/test";
import type { FromWorker, ToWorker } from "../src/engine/messages.ts";

export const WORKER = "**/assets/worker-*.js";

/**
 * It never answers about stuck.yaml, crashes on crash.yaml, renames by adding to the text, and refuses anything else
 * with the system's name.
 */
function standIn(): void {
  const send = (message: FromWorker) => postMessage(message);
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
    if (!("request" in data)) return send({ ready: true });
    const { main, files } = data.request.source;
    const renamed = { main, files: { [main]: `${files[main]}, renamed` } };
    if (data.request.name === "ours.rename") return send({ outcome: { answer: { source: renamed } } });
    const kind = main === "crash.yaml" ? "crash" : "input";
    if (main !== "stuck.yaml") send({ outcome: { fault: { kind, message: `asked about ${main}` } } });
  });
}

export async function withoutPython(context: BrowserContext): Promise<void> {
  await context.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: `(${standIn})()` }));
}
