import { readFile } from "node:fs/promises";
import { deflateSync } from "node:zlib";
import { expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";

const MARKUP = "</script><img src=x onerror=alert(1)>";
const SHEET = `
name: "Club ${MARKUP}"
sections:
  - title: Openings
    after: ""
    rules:
      - {call: 1NT, when: balanced and 12 <= hcp <= 17, says: "Flat ${MARKUP}"}
  - title: Raises
    after: 1NT
    rules:
      - {call: 3NT, when: hcp >= 10, says: To play}
`;
const club = (text: string) => ({ main: "club.yaml", files: { "club.yaml": text } });

/** A lesson in the first format, made without the studio's own code. Every later release must open it. */
const LESSON = {
  deals: ["N:AQ32.K54.J8.KQ97 KJ5.QJT2.A94.T32 T98.A98.KQT7.AJ4 764.763.6532.865"],
  topic: "Raises",
  auction: "",
  title: "Monday",
  introduction: "",
  makeable: false,
};
const LESSON_FILE = { main: "lesson.json", files: { "lesson.json": JSON.stringify(LESSON) } };
const PACKED_LESSON = `1.${deflateSync(JSON.stringify(LESSON_FILE)).toString("base64url")}.end`;

test("a teacher prints the card, the notes and a lesson", async ({ page }) => {
  const paper = page.frameLocator("iframe");
  const button = (name: string) => page.getByRole("button", { name, exact: true });

  async function downloaded(name: string): Promise<string> {
    const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
    return readFile(await file.path(), "utf-8");
  }

  await test.step("the card has the players' names, and prints on two pages", async () => {
    await page.goto(linkWith(club(SHEET), "#/print"));
    await page.getByLabel("Your name").fill("Ann North");
    await expect(paper.getByText("Ann North")).toBeVisible();
    await expectUsable(page);
    await paper.locator("body").evaluate((body) => {
      window.print = () => body.setAttribute("data-printed", "yes");
    });
    await button("Print").click();
    await expect(paper.locator("body")).toHaveAttribute("data-printed", "yes");
    const alone = await page.context().newPage();
    await alone.setContent(await downloaded("Download"));
    const pdf = await alone.pdf({ preferCSSPageSize: true });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
    await alone.close();
  });

  await test.step("a stranger's words stay text, in a frame that cannot reach the visitor's work", async () => {
    await expect(paper.getByText(`Flat ${MARKUP}`).first()).toBeVisible();
    await expect(paper.locator("img")).toHaveCount(0);
    await expect(paper.locator("body").evaluate(() => localStorage.length)).rejects.toThrow(/sandboxed/);
  });

  await test.step("the notes can be searched, and downloaded in another format", async () => {
    await page.getByRole("link", { name: "System notes" }).click();
    await button("Make the notes").click();
    await expect(paper.locator("body")).toContainText(`Flat ${MARKUP}`);
    await expect(paper.locator("img")).toHaveCount(0);
    await paper.getByRole("searchbox").fill("1NT 3NT");
    await expect(paper.getByRole("status")).toHaveText("Found: 1");
    expect(await downloaded("Markdown")).toContain("To play");
  });

  await test.step("an auction that is never bid gives no lesson, and a topic gives two handouts", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.getByRole("link", { name: "Lesson" }).click();
    await page.getByLabel("Topic").selectOption("Raises");
    await page.getByLabel("Or the first calls").fill("7C");
    await button("Deal the boards").click();
    await expect(page.getByRole("alert")).toContainText("This auction gives no boards");
    await expectUsable(page);
    await page.getByLabel("Topic").selectOption("Raises");
    await page.getByLabel("Number of boards").selectOption("2");
    await page.getByLabel("Show many different").uncheck();
    await button("Deal the boards").click();
    await expect(paper.locator("section").last()).toContainText(/Board 2.*To play/s);
    await expect(paper.locator("body")).toContainText(`Flat ${MARKUP}`);
    await expect(paper.locator("img")).toHaveCount(0);
    await page.getByLabel("For the pupils").check();
    await expect(paper.locator("body")).toContainText("Bid each board");
    await expect(paper.locator("body")).not.toContainText("To play");
    expect(await paper.locator("html").evaluate((html) => html.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
    await expectUsable(page);
  });

  await test.step("a link holds the very boards, even for a system that now bids otherwise", async () => {
    const boards = await downloaded("DUP");
    await button("Share this lesson").click();
    const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue());
    await button("Close").click();
    const lesson = new URLSearchParams(link.hash.split("?")[1]).get("lesson");
    await page.goto(linkWith(club(SHEET.replace("hcp >= 10", "hcp >= 30")), `#/print?view=lesson&lesson=${lesson}`));
    await expect(page.getByText("does not come up on: 1, 2.")).toBeVisible();
    expect(await downloaded("DUP")).toBe(boards);
  });

  await test.step("an old link opens, and survives a reload; one that is cut short says so", async () => {
    await page.goto(linkWith(club(SHEET), `#/print?view=lesson&lesson=${PACKED_LESSON}`));
    await expect(paper.locator("body")).toContainText(/Monday.*AQ32.*3NT by North/s);
    await page.reload();
    await expect(paper.locator("body")).toContainText(/Monday.*AQ32/s);
    await page.goto(`#/print?system=sayc&view=lesson&lesson=${PACKED_LESSON.slice(0, -20)}`);
    await expect(page.getByRole("alert")).toContainText("cut short");
  });

  await test.step("Bridgeote has no card, and its notes can be stopped, in French", async () => {
    await page.goto("#/print?system=bridgeote36&view=card");
    await button("Français").click();
    await expect(page.getByText("n’existe que pour le bridge")).toBeVisible();
    await page.getByRole("link", { name: "Voir les notes" }).click();
    await button("Préparer les notes").click();
    await button("Arrêter").click();
    await expect(button("Préparer les notes")).toBeVisible();
    await expectUsable(page);
  });
});
