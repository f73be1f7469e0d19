import { boxCall, expect, expectUsable, test } from "./kit.ts";

test("a player explores a system", async ({ page }) => {
  const preview = page.locator(".preview");
  const turn = page.locator(".box-panel h2");

  /** Keep any new Python from starting, until the function that this returns is called. */
  async function holdPython() {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.context().route("**/*.wasm", (route) => held.then(() => route.continue()));
    return release;
  }

  await test.step("before Python has started, there are meanings, and a second call does not replace the first", async () => {
    const release = await holdPython();
    await page.goto("./");
    await boxCall(page, "1NT").hover();
    await expect(preview).toContainText("Balanced, 15-17 HCP");
    await boxCall(page, "1NT").click();
    await boxCall(page, "P").dispatchEvent("click");
    await expect(page).toHaveURL(/auction=1NT$/);
    release();
  });

  await test.step("calls are made with the mouse and with the keyboard", async () => {
    await expect(turn).toHaveText("East to call");
    for (const key of ["ArrowUp", "ArrowLeft", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    await expect(turn).toHaveText("South to call");
    await expect(page.getByRole("button", { name: "2 clubs", exact: true })).toHaveAccessibleDescription(/Stayman/);
    await boxCall(page, "7S").hover();
    await expect(preview).toContainText("outside the system");
  });

  await test.step("a typed hand gets its call, its rule and the alternatives", async () => {
    const entry = page.getByLabel("Or type a hand");
    await entry.fill("AQ32.K54.J8");
    await entry.press("Enter");
    await expect(page.getByRole("alert")).toContainText("That hand cannot be read");
    const release = await holdPython();
    await entry.fill("S AQxx H K54 D J8 C K1097");
    await entry.press("Enter");
    await expect(page.locator(".decision")).toContainText(/2♣Stayman.*Rule: /);
    await page.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByText("Trying them on many deals")).toBeHidden();
    release();
    await page.getByLabel("Why not").selectOption("P");
    await expect(page.locator(".objection")).toContainText("This hand does not fit");
    await page.getByRole("button", { name: "Work it out" }).click();
    await expect(page.locator(".weighed")).toContainText(/Pass−\d/);
    await expectUsable(page);
  });

  await test.step("a deal that fits is bid to the end, and Back returns", async () => {
    await page.getByRole("button", { name: "Deal a hand" }).click();
    await page.getByRole("button", { name: "Bid to the end" }).click();
    await expect(turn).toHaveText("The auction is over");
    await page.goBack();
    await expect(turn).toHaveText("South to call");
    await page.getByRole("button", { name: "1NT: go back to this call" }).press("Enter");
    await expect(turn).toBeFocused();
  });

  await test.step("Bridgeote, in French, on a phone", async () => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.getByRole("combobox", { name: "System" }).selectOption("bridgeote36");
    await page.getByRole("button", { name: "Français" }).click();
    const tap = async () => {
      await boxCall(page, "80H").dispatchEvent("pointerdown", { pointerType: "touch" });
      await boxCall(page, "80H").dispatchEvent("click");
    };
    await expect(turn).toHaveText("Est a la parole");
    await tap();
    await expect(preview).toContainText(/80♥.*cœur/);
    await expect(turn).toHaveText("Est a la parole");
    await tap();
    await expect(turn).toHaveText("Sud a la parole");
    await expectUsable(page);
  });
});
