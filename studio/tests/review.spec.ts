import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, expectUsable, test } from "./kit.ts";

const SAMPLE = "../examples/session.pbn";
const sample = readFileSync(SAMPLE, "utf-8");

/** The page that `bidsys review` writes where no solver is installed. */
const NATIVE_PAGE = `
import sys, bidsys
from bidsys.render.review import review_page
from bidsys.render.words import Words
from bidsys.review import review_session
review = review_session(bidsys.load("sayc"), "${SAMPLE}", "A. Player", solve=False)
sys.stdout.buffer.write("".join(review_page(review, Words("en"))).encode())
`;

test("a pair reviews a session", async ({ page }) => {
  const native = promisify(execFile)(process.env.PYTHON ?? "../.venv/bin/python", ["-c", NATIVE_PAGE]);
  const title = page.getByRole("heading", { name: "Review for A. Player and B. Partner" });
  const start = page.getByRole("button", { name: "Review with SAYC" });
  const choose = (name: string, text: string) =>
    page.getByLabel("Choose files").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

  await test.step("files that cannot be reviewed say why", async () => {
    await page.goto("./#/review");
    await choose("large.pbn", " ".repeat(5_000_001));
    await expect(page.getByRole("alert")).toContainText("the limit is 5 MB");
    await choose("hands.pbn", sample.slice(0, sample.indexOf("[Auction")));
    await expect(page.getByRole("alert")).toContainText("no auction");
    await page.getByLabel("Or paste a link").fill("https://www.bridgebase.com/tools/handviewer.html?linurl=short");
    await page.getByRole("button", { name: "Open", exact: true }).click();
    await expect(page.getByRole("alert")).toContainText("never fetched");
  });

  await test.step("a file dropped beside the target is opened, and its faulty board is named", async () => {
    const dataTransfer = await page.evaluateHandle(
      (text) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([text], "club.pbn"));
        return transfer;
      },
      sample.replace("A764.AKQ8", "A764.AKQ9").replaceAll("B. Partner", "<b>Bob</b>"),
    );
    await page.getByRole("contentinfo").dispatchEvent("drop", { dataTransfer });
    await expect(page.getByRole("listitem")).toContainText("club.pbn, line 20 (board 4):");
    await expect(page.getByLabel("Pair to review")).toContainText("A. Player & <b>Bob</b> (3 boards)");
  });

  await test.step("a review can be stopped", async () => {
    await start.click();
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expect(start).toBeFocused();
  });

  await test.step("the sample's review is the library's own", async () => {
    await page.getByRole("button", { name: "Try a sample" }).click();
    await expect(page.getByLabel("Pair to review")).toContainText("B. Partner");
    await start.click();
    await expect(title).toBeFocused();
    const downloaded = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download" }).click();
    expect(readFileSync(await (await downloaded).path(), "utf-8")).toBe((await native).stdout);
    await expectUsable(page);
  });

  await test.step("the library's page is printed", async () => {
    const printed = page.locator("iframe").contentFrame().locator("body");
    await printed.evaluate((body) => {
      window.print = () => body.setAttribute("data-printed", "");
    });
    await page.getByRole("button", { name: "Print" }).click();
    await expect(printed).toHaveAttribute("data-printed");
  });

  await test.step("a forgotten agreement leads to its board, and that to the explorer and back", async () => {
    const heading = page.getByRole("heading", { name: "Board 6" });
    await page.getByRole("button", { name: "Board 6" }).click();
    await expect(heading).toBeFocused();
    const board = page.locator("section", { has: heading });
    await expect(board).toContainText(/Estimated par.*chose 2♥, and the system calls 2♦.*Expected cost: \d/);
    await board.getByRole("link", { name: "Open in the explorer" }).first().click();
    await expect(page.locator(".decision")).toContainText("2♦A transfer");
    await page.goBack();
    await expect(heading).toBeFocused();
  });

  await test.step("the review survives a reload, and says that it is another system's and language's", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.reload();
    await expect(title).toBeVisible();
    await page.getByRole("combobox", { name: "System", exact: true }).selectOption("acol");
    await expect(page.getByText("This review was made with SAYC")).toBeVisible();
    await page.getByRole("button", { name: "Français" }).click();
    await expect(page.getByText("Cette analyse a été faite en anglais")).toBeVisible();
    await expectUsable(page);
  });

  await test.step("Bridgeote is not reviewed, and all that was kept can be cleared", async () => {
    const system = page.getByRole("combobox", { name: "Système", exact: true });
    await system.selectOption("bridgeote36");
    await expect(page.getByText("Seul le bridge peut être analysé")).toBeVisible();
    await system.selectOption("sayc");
    await page.getByRole("button", { name: "Effacer les fichiers" }).click();
    await expect(page.getByText("ont été effacés")).toBeVisible();
    await expect(page.getByRole("main")).not.toContainText("Player");
  });
});
