import { readFileSync } from "node:fs";
import type { BrowserContext, Page } from "@playwright/test";
import { expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";
import { WORKER, withoutPython } from "./stand-in.ts";

const EDITOR = "#/ours?view=sheet";

const sheet = (text: string) => ({ main: "club.yaml", files: { "club.yaml": text } });
const editor = (page: Page) => page.locator(".cm-content");
const ownTitles = (page: Page) => page.getByRole("combobox", { name: "System" }).locator("option[value^=own-]");

async function append(page: Page, text: string): Promise<void> {
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type(text);
}

async function startEditing(page: Page): Promise<void> {
  await page.goto(linkWith(sheet("# start"), EDITOR));
  await page.getByRole("button", { name: "Keep a copy" }).click();
  await expect(editor(page)).toBeEditable();
}

/** A page of the same site that is not the studio, from which to reach its storage. */
async function bystander(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await page.goto("icon.svg");
  return page;
}

/** Do something while the database is busy, so that nothing is saved before it is done. */
async function whileBusy(context: BrowserContext, act: () => Promise<void>): Promise<void> {
  const page = await bystander(context);
  await page.evaluate(async () => {
    const opening = indexedDB.open("bidsys-studio");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const systems = opening.result.transaction("systems", "readwrite").objectStore("systems");
    const hold = () => systems.count().addEventListener("success", hold);
    hold();
  });
  await act();
  await page.close();
}

function recordCount(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const opening = indexedDB.open("bidsys-studio");
    await new Promise((opened) => opening.addEventListener("success", opened));
    const counting = opening.result.transaction("records").objectStore("records").count();
    await new Promise((counted) => counting.addEventListener("success", counted));
    return counting.result;
  });
}

test.beforeEach(({ context }) => withoutPython(context));

// Never change what this test stores: visitors' browsers hold it. A release that stores more adds a test.
test("what the first release stored opens", async ({ page }) => {
  await page.goto("icon.svg");
  await page.evaluate(async () => {
    const version = (id: string, title: string, text: string, count: number) => {
      return { id, title, source: { main: "a.yaml", files: { "a.yaml": text } }, stamp: { tab: "7", count } };
    };
    const opening = indexedDB.open("bidsys-studio", 1);
    opening.onupgradeneeded = () => {
      const systems = opening.result.createObjectStore("systems", { keyPath: "id" });
      systems.put(version("own-a", "Monday", "# saved", 1));
      systems.put(version("own-b", "Tuesday", "# earlier", 2));
      opening.result.createObjectStore("records");
    };
    await new Promise((opened) => opening.addEventListener("success", opened));
    const system = version("own-b", "Tuesday", "# last keystroke", 3);
    const change = { id: "own-b", stamp: system.stamp, base: { tab: "7", count: 2 }, system };
    localStorage.setItem("bidsys-studio unsaved 7 own-b", JSON.stringify(change));
    localStorage.setItem("bidsys-studio system", "own-a");
  });
  await page.goto(`./${EDITOR}`);
  await expect(ownTitles(page)).toHaveText(["Monday", "Tuesday"]);
  await expect(editor(page)).toHaveText("# saved");
  await page.goto(`./${EDITOR}&system=own-b`);
  await expect(editor(page)).toHaveText("# last keystroke");
});

test("work survives a reload, other tabs and a newer release", async ({ page, context }) => {
  await startEditing(page);
  const other = await context.newPage();

  await test.step("a reload right after a keystroke loses nothing", async () => {
    await whileBusy(context, async () => {
      await append(page, " one");
      await page.reload();
    });
    await expect(editor(page)).toHaveText("# start one");
    await expect(ownTitles(page)).toHaveCount(1);
  });

  await test.step("two tabs follow each other", async () => {
    await other.goto(page.url());
    await append(other, " two");
    await expect(editor(page)).toHaveText("# start one two");
    await append(page, " three");
    await expect(editor(other)).toHaveText("# start one two three");
    await expect(ownTitles(page)).toHaveCount(1);
  });

  await test.step("when both change it at once, both texts are kept", async () => {
    await whileBusy(context, async () => {
      await append(page, "4");
      await append(other, "5");
    });
    for (const tab of [page, other]) await expect(tab.getByText("Both versions are kept")).toBeVisible();
    await page.getByRole("button", { name: "Open the other version" }).click();
    const texts = () => Promise.all([page, other].map((tab) => editor(tab).textContent()));
    await expect.poll(async () => (await texts()).sort()).toEqual(["# start one two three4", "# start one two three5"]);
    await page.getByRole("button", { name: "Open the other version" }).click();
  });

  await test.step("a system that one tab deletes can be kept by the other", async () => {
    await page.getByRole("button", { name: "Delete" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(ownTitles(page)).toHaveCount(1);
    await expect(other.getByText("has been deleted in another tab")).toBeVisible();
    await append(other, "6");
    await expect(other.getByText("so it is kept")).toBeVisible();
    await expect(ownTitles(page)).toHaveCount(2);
  });

  await test.step("an older tab lets a newer release change the database, and leaves its changes for it", async () => {
    const newer = await bystander(context);
    await newer.evaluate(() => new Promise((opened) => (indexedDB.open("bidsys-studio", 99).onsuccess = opened)));
    await append(other, "7");
    await expect(other.getByText("a newer version of the studio")).toBeVisible();
    expect(await newer.evaluate(() => Object.values(localStorage).join())).toMatch(/three[45]67/);
  });
});

test("a reload loses neither a change of the form that it cuts short, nor the check's findings", async ({ page }) => {
  const name = page.getByLabel("Name", { exact: true });
  const picker = page.getByRole("combobox", { name: "System" });
  await page.route(WORKER, (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await startEditing(page);
  await page.getByRole("link", { name: "Choices" }).click();
  await name.fill("Friday");
  await name.press("Enter");
  await page.unroute(WORKER);
  await page.reload();
  await expect(ownTitles(page)).toHaveText(["Friday"]);

  await page.goto("#/ours?system=acol&view=check&file=other.yaml");
  await page.getByRole("button", { name: "Run the check" }).click();
  await expect(page.getByText("No faults found")).toBeVisible();
  await expect.poll(() => recordCount(page)).toBe(1);
  await page.reload();
  await expect(page.getByText("No faults found")).toBeVisible();

  await picker.selectOption({ label: "Friday" });
  await page.getByRole("link", { name: "Text" }).click();
  await expect(editor(page)).toHaveText("# start, renamed");
});

test("without storage the studio works, says so, and offers the file", async ({ page, context }) => {
  async function expectDownload(tab: Page, cause: string, text: string) {
    await expect(tab.getByText("Your work is not being kept")).toContainText(cause);
    const downloading = tab.waitForEvent("download");
    await tab.locator(".notices").getByRole("button", { name: "Download" }).click();
    expect(readFileSync(await (await downloading).path(), "utf-8")).toBe(text);
  }

  await test.step("the storage is full, until room is made", async () => {
    const browser = await context.newCDPSession(page);
    await page.goto("icon.svg");
    const { origin } = new URL(page.url());
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto("./");
    await startEditing(page);
    await expectDownload(page, "is full", "# start");
    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await append(page, "!");
    await expect(page.getByText("Your work is not being kept")).toBeHidden();
  });

  await test.step("the browser refuses all storage", async () => {
    const tab = await context.newPage();
    await tab.addInitScript(() => {
      const get = () => {
        throw new DOMException("refused", "SecurityError");
      };
      for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
    });
    await tab.setViewportSize({ width: 320, height: 640 });
    await startEditing(tab);
    await append(tab, " more");
    await expectDownload(tab, "refuses", "# start more");
    await expectUsable(tab);
  });
});
