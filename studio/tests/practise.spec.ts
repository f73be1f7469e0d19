import { boxCall, expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";

/** The dealer opens 1♣ on any hand and partner answers 1♦, so the test knows each call of a random deal. */
const SHEET = `name: Relay club
sections:
  - title: The opening
    after: ""
    rules: [{call: 1C, says: Any hand at all, tags: [relay]}]
  - title: The answer
    after: relay
    rules: [{call: 1D, says: Tells nothing, artificial: true, forcing: round, then: [{call: 3NT, says: To play}]}]
`;

test("a pupil practises a topic, and a miss comes back", async ({ page }) => {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const verdict = page.locator(".verdict");
  const misses = page.getByText(/^Missed positions/);

  await test.step("a link to a topic that the system lacks says so", async () => {
    await page.goto(linkWith({ main: "ours.yaml", files: { "ours.yaml": SHEET } }, "#/practise?topic=stayman"));
    await expect(page.getByText("This system has no such topic.")).toBeVisible();
    await page.getByLabel("What to practise").selectOption({ label: "The opening" });
    await expect(page).toHaveURL(/topic=The\+opening/);
    await expect(page.getByRole("heading", { name: "You are South" })).toBeVisible();
  });

  await test.step("a wrong call gets the rule, and then its cost", async () => {
    await expectUsable(page);
    await boxCall(page, "7S").click();
    await expect(verdict).toContainText("The system calls 1♣.");
    await expect(verdict).toContainText("Rule: The opening");
    await expect(page.getByRole("heading", { name: "The answer" })).toBeFocused();
    await expect(verdict).toContainText(/Expected cost: .* IMPs/);
    await expect(misses).toHaveText("Missed positions (1)");
  });

  await test.step("the deal survives a reload, and goes on with the system's call", async () => {
    await page.reload();
    await page.setViewportSize({ width: 320, height: 640 });
    await button("Go on with 1♣").click();
    for (const part of [page.locator(".hand"), boxCall(page, "3NT")]) await expect(part).toBeInViewport();
    await button("1 diamond: what it means").click();
    await expect(page.locator(".asked")).toContainText("Tells nothing");
    await expectUsable(page);
    await boxCall(page, "3NT").click();
  });

  await test.step("the end shows the contract, the hands and the score", async () => {
    await expect(verdict.first()).toContainText("Right.");
    await expect(page.getByRole("heading", { name: "3NT by South" })).toBeFocused();
    await expect(page.locator(".ending .hand")).toHaveCount(4);
    await expect(page.locator(".score")).toContainText("1 of 2");
    await expect(page.getByRole("link", { name: "Open in the explorer" })).toHaveAttribute(
      "href",
      /auction=1C.*hand\.W/,
    );
    await expectUsable(page);
  });

  await test.step("the miss comes back after another deal, until it is answered rightly", async () => {
    await button("Next deal").click();
    await button("Another deal").click();
    await expect(page.getByText("You missed this one before.")).toBeVisible();
    await boxCall(page, "1C").click();
    await expect(verdict).toContainText("Right.");
    await expect(misses).toBeHidden();
  });

  await test.step("misses can be practised alone, and forgotten", async () => {
    await button("Next deal").click();
    await button("Show the answer").click();
    await misses.click();
    await button("Practise only these").click();
    await expect(page.getByText("You missed this one before.")).toBeVisible();
    await button(/^Forget$/).click();
    await expect(misses).toBeHidden();
    await button("Another deal").click();
    await expect(page.getByText("No missed position is waiting.")).toBeVisible();
  });
});
