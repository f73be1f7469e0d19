import type { Page } from "@playwright/test";
import { expect, test } from "./kit.ts";
import { linkWith } from "./links.ts";

function link(says: string): string {
  const text = `format: 1\nsections: [{after: '', rules: [{call: 1NT, when: hcp >= 15, says: ${says}}]}]`;
  return linkWith({ main: "ours.yaml", files: { "ours.yaml": text } });
}

/** Whether the compiled sheet that the browser keeps has a text in it. */
function isKept(page: Page, text: string): Promise<boolean> {
  return page.evaluate(async (wanted) => {
    const cache = await caches.open("bidsys-studio compiled sheet");
    const [kept] = await cache.matchAll();
    return kept !== undefined && (await kept.text()).includes(wanted);
  }, text);
}

test("a compiled sheet is kept between visits, and never outlives its text", async ({ page }) => {
  await test.step("the first visit keeps it", async () => {
    await page.goto(link("Strong and flat"));
    await expect(page.locator(".choices")).toContainText("Strong and flat");
    await expect.poll(() => isKept(page, "Strong and flat")).toBe(true);
  });

  await test.step("a visit with another text in the same file replaces it", async () => {
    await page.goto("about:blank");
    await page.goto(link("Any shape"));
    await expect(page.locator(".choices")).toContainText("Any shape");
    await expect.poll(() => isKept(page, "Any shape")).toBe(true);
  });

  await test.step("the site carries the licences of what it bundles", async () => {
    await page.getByRole("link", { name: "Licences" }).click();
    for (const name of ["Pyodide", "Python Software Foundation", "numpy", "pydantic_core", "preact"]) {
      await expect(page.locator("body")).toContainText(name);
    }
  });
});
