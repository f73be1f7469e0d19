import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { FromWorker, Request } from "../src/engine/messages.ts";
import { expect, test } from "./kit.ts";

declare global {
  var firstWorker: Worker | undefined;
}

test("200 auctions in the browser are the library's own", async ({ page }) => {
  const native = promisify(execFile)(process.env.PYTHON ?? "../.venv/bin/python", ["tests/library_results.py"]);
  await page.addInitScript(() => {
    globalThis.Worker = class extends Worker {
      constructor(...args: ConstructorParameters<typeof Worker>) {
        super(...args);
        globalThis.firstWorker ??= this;
      }
    };
  });
  await page.goto("./");
  await expect(page.locator('[data-state="idle"]')).toBeAttached();

  const cases: { request: Request; expected: unknown }[] = JSON.parse((await native).stdout);
  const answers = await page.evaluate(
    async (requests) => {
      const [worker, found] = [firstWorker as Worker, [] as unknown[]];
      for (const request of requests) {
        const { data } = await new Promise<MessageEvent<FromWorker>>((resolve) => {
          worker.onmessage = resolve;
          worker.postMessage({ request });
        });
        found.push("outcome" in data ? (data.outcome.answer ?? data.outcome.fault) : data);
      }
      return found;
    },
    cases.map(({ request }) => request),
  );

  expect(cases.filter(({ request }) => request.name === "explore.bid_out")).toHaveLength(200);
  expect(answers).toEqual(cases.map(({ expected }) => expected));
});
