import { spotAt } from "../src/editor/cursor.ts";
import { changesBetween, rangeOf, sectionAdded } from "../src/editor/text.ts";
import { expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";

const OURS = `name: Tiny
include: [terms.yaml]
gaps: [{call: P, if: not we.acted}]
sections:
  - after: ""
    rules:
      - 2C: 12+ hcp; Strong [artificial, forcing, tag big]
      - {says: 🂡🂡, call: 1NT, when: balansed}
`;
const FILES = { "ours.yaml": OURS, "terms.yaml": "define:\n  shapely: spades >= sixx\n" };

test("a player mends a system's text, adds a rule and checks it", async ({ page }) => {
  const text = page.getByRole("textbox", { name: "The system’s text" });
  const status = page.locator(".mistakes").getByRole("status");
  const { keyboard } = page;
  const suggestion = (name: RegExp) => page.getByRole("listbox").getByRole("option", { name });

  await test.step("a link's text can only be read, and its mistakes are marked", async () => {
    await page.goto(linkWith({ main: "ours.yaml", files: FILES }, "#/ours?view=sheet"));
    await expect(text).toHaveAttribute("aria-readonly", "true");
    await expect(page.locator(".cm-lintRange-error")).toHaveText("balansed");
    await page.getByRole("button", { name: "Keep a copy" }).click();
    await expect(text).not.toHaveAttribute("aria-readonly");
    await expect(status).toHaveText("2 mistakes to mend");
    await expectUsable(page);
  });

  await test.step("a click leads to a mistake, also in another file, and names are suggested there", async () => {
    await page.getByRole("button", { name: /Line 2 \(terms.yaml\)/ }).click();
    await expect(text).toBeFocused();
    await keyboard.press("Shift+End");
    await keyboard.type("6");
    await expect(status).toHaveText("1 mistake to mend");
    await page.getByRole("button", { name: /Did you mean 'balanced'/ }).click();
    await expect(text).toBeFocused();
    await keyboard.press("Control+Shift+ArrowRight");
    await keyboard.type("shapel");
    await suggestion(/shapely.*spades >= /).click();
    await expect(text).toContainText("when: shapely}");
    await expect(status).toHaveText("No mistakes.");
  });

  await test.step("keys, a player's words, marks and tags are suggested where they fit", async () => {
    await keyboard.press("Control+End");
    await keyboard.type("      - 1S: partner.sai");
    await suggestion(/said/).click();
    await keyboard.type("b");
    await suggestion(/big/).click();
    await keyboard.press("End");
    await keyboard.type("; Spades [ale");
    await suggestion(/alert/).click();
    await keyboard.type("]\nprio");
    await suggestion(/priority.*Higher is tried first/).click();
    await keyboard.type("1\n- 1H: hcp > 9\nthen:\n- P");
    expect((await page.locator(".cm-line").allTextContents()).slice(-5)).toEqual([
      "      - 1S: partner.said(big); Spades [alert]",
      "        priority: 1",
      "      - 1H: hcp > 9",
      "        then:",
      "          - P",
    ]);
    await keyboard.press("Tab");
    await expect(text).not.toBeFocused();
  });

  await test.step("the help's rule is added, and the explorer follows", async () => {
    await page.getByText("How to write a rule").click();
    await page.getByRole("button", { name: "Add this rule" }).click();
    await expect(page.getByRole("region", { name: "Try it" })).toContainText("A long suit in spades");
    await expect(status).toHaveText("No mistakes.");
  });

  await test.step("the check can be stopped, and a finding shows its hand and auction", async () => {
    await page.getByRole("link", { name: "Check", exact: true }).click();
    await page.getByRole("button", { name: "Check thoroughly" }).click();
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await expect(page.getByRole("button", { name: "Run the check" })).toBeFocused();
    await page.getByRole("button", { name: "Run the check" }).click();
    const finding = page.locator("details", { hasText: "2♣ is forcing, but no rule gives this hand a call" });
    await finding.locator("summary").click();
    await expect(finding.getByRole("img", { name: /^spades: / })).toBeVisible();
    await expect(finding.getByRole("table")).toContainText("2♣");
    await expectUsable(page);
    await expect(finding.getByRole("link", { name: "Open in the explorer" })).toHaveAttribute("href", /2C\+P.*hand\./);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectUsable(page);
    await finding.getByRole("link", { name: /Show line/ }).click();
    await expect(page.locator(".cm-activeLine")).toContainText("2C: 12+ hcp");
    await expectUsable(page);
  });

  await test.step("undo reaches back past another view, and the findings are then marked as old", async () => {
    await page.getByRole("button", { name: "Undo" }).click();
    await expect(text).not.toContainText("Eight-card majors");
    await page.getByRole("link", { name: "Check", exact: true }).click();
    await expect(page.getByText("The system has changed since this check.")).toBeVisible();
  });
});

// These need no browser.
test.describe("the editor's reading of a text", () => {
  const SPOTS: [text: string, path: string, role: string, typed: string][] = [
    ["ext", "", "key", "ext"],
    ["extends: sa", "extends", "value", "sa"],
    ["include:\n- a\n- sp", "include", "item", "sp"],
    ["include: [a, sp", "include", "value", "sp"],
    ["include:\n  - {sheet: a, options: {ma", "include options", "key", "ma"],
    ["sections:\n  - after: 1C\n    rules:\n      - call: P\n\n    # note\n        wh", "sections rules", "key", "wh"],
    ["sections:\n  - rules:\n      - P\n  - ti", "sections", "item", "ti"],
    ["sections:\n- rules:\n  - 1C: x\n    then:\n    - 2C: 5+ h", "sections rules then 2C", "value", "5+ h"],
    ['gaps: [{says: "a, b: c", if: we.a', "gaps if", "value", "we.a"],
    ["define:\n  fit(x): >\n    hcp and le", "define fit(x)", "key", "hcp and le"],
  ];

  test("the keys above the cursor are found", () => {
    const spotOf = (lines: string[]) => spotAt(lines, lines.length - 1, lines.at(-1)?.length ?? 0);
    for (const [text, ...expected] of SPOTS) {
      const spot = spotOf(text.split("\n"));
      expect([spot?.parents.map(({ key }) => key).join(" "), spot?.role, spot?.typed]).toEqual(expected);
    }
    expect(spotOf(["name: a # ext"])).toBeUndefined();
  });

  test("a place is found after wide characters and odd line ends, and never past the end", () => {
    expect(rangeOf("a\u2028🂡b🂡c", 2, 2, 2)).toEqual({ from: 4, to: 7 });
    expect(rangeOf("a\nb", 9, 9, 9)).toEqual({ from: 3, to: 3 });
  });

  test("a change from elsewhere leaves the lines between alone", () => {
    expect(changesBetween("a: 1\nmine\nb: 2\n", "a: 3\nmine\nb: 2\nc\n")).toEqual([
      { from: 3, to: 4, insert: "3" },
      { from: 15, to: 15, insert: "c\n" },
    ]);
  });

  test("a section is added in the text's own indentation", () => {
    const lines = ["  - title: A", "    rules: []"];
    expect(sectionAdded("sections:\n# b\n- title: B\n", lines)?.insert).toBe("sections:\n- title: A\n  rules: []");
    expect(sectionAdded("name: x", lines)?.insert).toBe("\n\nsections:\n  - title: A\n    rules: []\n");
    expect(sectionAdded("sections: [{title: B}]", lines)).toBeUndefined();
  });
});
