import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";

const CLUB = "name: Club <b>night</b>\ninclude: [club/openings.yaml]  # by Zoë\n";
const OPENINGS = `options: {strong: {default: 16, says: The least for 1♣}}
sections: [{after: "", rules: [{call: 1C, when: hcp >= strong, says: "Strong, {hcp} points"}]}]
`;

function file(name: string, text: string, encoding: BufferEncoding = "utf8") {
  return { name, mimeType: "", buffer: Buffer.from(text, encoding) };
}

test("a player makes a system their own", async ({ page }) => {
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  const tick = (name: string) => page.getByRole("checkbox", { name, exact: true });
  const title = page.getByRole("heading", { level: 1 });
  const explorer = page.getByRole("region", { name: "Try it" });

  async function downloaded() {
    const [download] = await Promise.all([page.waitForEvent("download"), button("Download").click()]);
    return { name: download.suggestedFilename(), mimeType: "", buffer: readFileSync(await download.path()) };
  }

  await test.step("start from a base", async () => {
    await page.goto("#/ours");
    await expect(page.getByRole("radio", { name: /^SAYC/ })).toBeChecked();
    await expectUsable(page);
    await page.getByLabel("Name of your system").fill("Tuesday");
    await button("Start our system").click();
    await expect(title).toHaveText("Tuesday");
  });

  await test.step("quick changes all reach the file and the explorer", async () => {
    const range = page.getByRole("group", { name: "1NT opening" });
    await range.getByRole("combobox").last().selectOption("14");
    await page.getByLabel("Find a convention").fill("blackwood");
    await expect(tick("Stayman")).toBeHidden();
    await tick("Roman Key Card Blackwood, 1430").check();
    await button("Share").click();
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.keyboard.press("Escape");
    const { name, buffer } = await downloaded();
    expect(String(inflateSync(Buffer.from(link.split(".").at(-2) ?? "", "base64url")))).toContain("- rkcb_1430");
    expect(name).toBe("tuesday.yaml");
    expect(String(buffer)).toMatch(/options:\n {2}nt_min: 12\n {2}nt_max: 14\n.*include:\n {2}- rkcb_1430\n/s);
    await expect(tick("Blackwood")).not.toBeChecked();
    await expect(page.getByText("Removed: Blackwood")).toBeVisible();
    await expect(explorer).toContainText("12-14");
    await expectUsable(page);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectUsable(page);
    await page.setViewportSize({ width: 1280, height: 720 });
  });

  await test.step("open a sheet, and then the chapter that it lacks", async () => {
    await page.getByRole("link", { name: "New or open…" }).click();
    await page.getByLabel("Choose files").setInputFiles(file("night.pbn", '[Board "1"]'));
    await expect(page.getByText("Not a bidding system, so not opened: night.pbn")).toBeVisible();
    await page.getByLabel("Choose files").setInputFiles(file("club.yaml", `\ufeff${CLUB}`, "utf16le"));
    await expect(title).toHaveText("Club <b>night</b>");
    await page.getByLabel("Add the missing files").setInputFiles(file("openings.yaml", OPENINGS));
    await expect(explorer).toContainText("Strong, 16");
  });

  await test.step("set an option, and undo it", async () => {
    await page.getByLabel("The least for 1♣").fill("18");
    await page.keyboard.press("Enter");
    await expect(explorer).toContainText("Strong, 18");
    await button("Undo").click();
    await expect(page.getByLabel("The least for 1♣")).toHaveValue("16");
  });

  await test.step("a downloaded zip opens as the same system", async () => {
    const zip = await downloaded();
    await page.getByRole("link", { name: "New or open…" }).click();
    await page.getByLabel("Choose files").setInputFiles(zip);
    await expect(page.getByText("You already have exactly this system")).toBeVisible();
  });

  await test.step("copy, rename and delete", async () => {
    await button("Make a copy").click();
    await expect(title).toHaveText("Club <b>night</b> (copy)");
    await page.getByLabel("Name", { exact: true }).fill("Friday");
    await page.keyboard.press("Enter");
    await expect(title).toHaveText("Friday");
    await button("Delete").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect(page.locator(".own-systems button")).toHaveText(["Tuesday", "Club <b>night</b>"]);
  });

  await test.step("a shared system can be read and tried on a phone, but not changed", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.goto(linkWith({ main: "theirs.yaml", files: { "theirs.yaml": OPENINGS } }, "#/ours"));
    await expect(page.getByLabel("The least for 1♣")).toBeDisabled();
    await expect(tick("Stayman")).toBeDisabled();
    await page.getByRole("link", { name: "Try it" }).click();
    await expect(page.getByRole("main")).toContainText("Strong, 16");
  });
});
