import { expect, expectUsable, test } from "./kit.ts";
import { linkWith } from "./links.ts";
import { withoutPython } from "./stand-in.ts";

const linkTo = (main: string) => linkWith({ main, files: { [main]: "" } });

test("the studio says what has gone wrong, and goes on", async ({ page, context }) => {
  const status = page.locator(".engine-status");
  const picker = page.getByRole("combobox", { name: "System" });

  await test.step("Python that cannot be downloaded is tried again", async () => {
    await context.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.clock.install();
    await page.goto("./");
    await expect(status).toContainText("could not start");
    await withoutPython(context);
    await status.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("alert")).toContainText("asked about sayc");
    await expect(status).toBeEmpty();
  });

  await test.step("a worker that is stuck can be stopped", async () => {
    await page.goto(linkTo("stuck.yaml"));
    await expect(status).toHaveAttribute("data-state", "busy");
    await page.clock.fastForward("01:00");
    await expect(status).toContainText("Still working");
    await expectUsable(page);
    await status.getByRole("button", { name: "Stop" }).click();
    await expect(page.getByRole("alert")).toContainText("was stopped");
    await picker.selectOption("acol");
    await expect(page.getByRole("alert")).toContainText("asked about acol");
  });

  await test.step("a worker that crashes is replaced", async () => {
    await page.goto(linkTo("crash.yaml"));
    await expect(page.getByRole("alert")).toContainText("Something went wrong");
    await picker.selectOption("precision");
    await expect(page.getByRole("alert")).toContainText("asked about precision");
  });

  await test.step("an error while drawing a screen leaves a message and the other screens", async () => {
    await page.getByRole("link", { name: "Review" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Review"); // or it would take the planted error
    await page.evaluate(() => {
      const create = document.createElementNS;
      document.createElementNS = (() => {
        document.createElementNS = create;
        throw new Error("cannot draw");
      }) as typeof create;
    });
    await page.getByRole("link", { name: "Explore" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("This screen cannot be shown");
    await page.getByRole("button", { name: "Start this screen again" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Precision");
  });
});
