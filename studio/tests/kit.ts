// What the browser tests share.

import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";

export { expect };

/** Every test fails if a page throws an error, or asks another site for anything. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      if (!/^(blob:|data:|about:|http:\/\/127\.0\.0\.1[:/])/.test(request.url())) faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** The screen passes axe's rules for accessibility, and does not scroll sideways. */
export async function expectUsable(page: Page): Promise<void> {
  if (await page.evaluate(() => !("axe" in window))) await page.evaluate(axe.source);
  // Every rule is run. Describing and sending back each element that passes would take longer than that.
  const violations = await page.evaluate(async () => {
    const { run } = (window as unknown as { axe: typeof axe }).axe;
    const found = await run({ iframes: false, resultTypes: ["violations"] });
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
  });
  expect(violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** A button of the bidding box, by the library's spelling of its call. */
export function boxCall(page: Page, call: string) {
  return page.locator(`.box [data-call="${call}"]`);
}
