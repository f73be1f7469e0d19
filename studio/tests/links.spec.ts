import type { Page } from "@playwright/test";
import { boxCall, expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";
import { withoutPython } from "./stand-in.ts";

const MARKUP = "<img src=x onerror=alert(1) class=planted><script class=planted>alert(1)</script>";
const PART = "<img src=x class=planted>.yaml";
const STRANGER = {
  main: "club.yaml",
  files: {
    "club.yaml": `name: ${MARKUP}\nsays: ${MARKUP}\ngame: bridge\ninclude: ["${PART}"]\n`,
    [PART]: `sections:
  - title: ${MARKUP}
    after: ""
    rules:
      - {call: 1NT, when: balanced, says: "${MARKUP} é♠"}
      - {call: P}
`,
  },
};

async function share(page: Page): Promise<string> {
  await page.getByRole("button", { name: "Share this position" }).click();
  return page.getByRole("dialog").getByRole("textbox", { name: "Link" }).inputValue();
}

test("a link holds a system, and a stranger's words stay words", async ({ page, context }) => {
  const picker = page.getByRole("combobox", { name: "System" });
  const planted = page.locator(".planted");
  page.on("dialog", (dialog) => expect(dialog.message()).toBe("no script of the stranger's runs"));

  await test.step("its name, meanings and titles are shown as they are written", async () => {
    await page.goto(linkWith(STRANGER, "#/explore?hand.N=AQ32.K54.J82.K10x"));
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(MARKUP);
    await expect(page.getByText("This system came in a link")).toBeVisible();
    await expect(page.locator(".decision")).toContainText(`${MARKUP} é♠`);
    await expect(page.locator(".decision")).toContainText(`Rule: ${MARKUP}`);
    await expect(planted).toHaveCount(0);
  });

  await test.step("a copy is kept, and is shared with its position", async () => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.getByRole("button", { name: "Keep a copy" }).click();
    await expect(page).toHaveURL(/system=own-/);
    await boxCall(page, "1NT").click();
    const link = await share(page);
    await expect(page.getByRole("dialog")).toContainText("The link is copied");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);
    await page.keyboard.press("Escape");
    await expect(page.getByRole("button", { name: "Share this position" })).toBeFocused();
    await page.goto(link);
    await expect(page.getByRole("button", { name: "Open your copy" })).toBeVisible();
    await expect(page.locator(".so-far")).toContainText(`${MARKUP} é♠`);
  });

  await test.step("another system of the same name, with mistakes, replaces nothing", async () => {
    const faulty = { ...STRANGER, files: { ...STRANGER.files, [PART]: `"${MARKUP}": 1\n` } };
    await page.goto(linkWith(faulty));
    await expect(page.getByText("cannot be used yet")).toBeVisible();
    await expect(page.locator(".box")).toBeHidden();
    await page.getByRole("link", { name: "See the mistakes" }).click();
    await expect(page.getByRole("main")).toContainText(`Line 4 '${PART}'`);
    await expect(planted).toHaveCount(0);
    await page.goto("#/explore?auction=1NT");
    await expect(picker).toHaveValue(/^own-/);
    await expect(page.locator(".so-far")).toContainText(`${MARKUP} é♠`);
  });
});

test("a link that cannot be opened says why, and shows no other system", async ({ page, context }) => {
  await withoutPython(context);
  await page.setViewportSize({ width: 320, height: 640 });
  const whole = linkWith(STRANGER);
  const many = Object.fromEntries(Array.from({ length: 201 }, (_, number) => [`${number}.yaml`, ""]));
  const links: [link: string, message: string][] = [
    [whole.slice(0, -30), "cut short"],
    [whole.replace(/.(?=.{20}$)/, (letter) => (letter === "A" ? "B" : "A")), "damaged"],
    [whole.slice(0, whole.indexOf("&sheet")), "cut short"],
    [linkWith({ main: "big.yaml", files: { "big.yaml": " ".repeat(3_000_000) } }), "the limit is 2 MB"],
    [linkWith({ main: "sayc", files: {} }), "damaged"],
    [linkWith({ main: "0.yaml", files: many }), "200 files"],
    [whole.replace("sheet=1.", "sheet=2."), "newer version"],
    ["#/explore?system=__proto__", "does not have"],
    ["#/practise?system=own-elsewhere", "another browser"],
  ];
  for (const [link, message] of links) {
    await page.goto(link);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(page.getByRole("heading")).toHaveText(["This link cannot be opened"]);
  }
  await expectUsable(page);
  await page.getByRole("button", { name: "Go to the studio" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("SAYC");

  await test.step("a line break or a bracket that a mail program adds does no harm", async () => {
    await page.goto(`${whole.slice(0, -30)}%0A%20${whole.slice(-30)}).`);
    await expect(page.getByRole("alert")).toContainText("asked about club.yaml");
  });

  await test.step("without a clipboard, the link is shown to be copied by hand", async () => {
    await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
    expect(await share(page)).toMatch(/#\/explore\?system=shared&sheet=1\.[\w-]+\.end$/);
    await expect(page.getByRole("dialog")).toContainText("Copy this link");
    await expect(page.getByRole("textbox", { name: "Link" })).toBeFocused();
    await expectUsable(page);
  });
});
