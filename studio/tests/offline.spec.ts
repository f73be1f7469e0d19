// The site is served from a folder of a web space that lets the browser cache nothing, and is then replaced.

import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import type { Page } from "@playwright/test";
import { writeServiceWorker } from "../build/offline.ts";
import { expect, test } from "./kit.ts";
import { linkWith } from "./links.ts";

const FOLDER = "/club/our%20studio/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
]);

/** A web space that notes what it sends. Like many, it knows no type for WebAssembly, and redirects index.html. */
async function webSpace(files: string) {
  const space = { files, sent: [] as string[], address: "", close };
  const server = createServer(({ url = "" }, response) => {
    const name = url.slice(FOLDER.length) || "index.html";
    const file = join(space.files, name);
    if (url.endsWith("index.html")) return void response.writeHead(301, { Location: FOLDER }).end();
    if (!url.startsWith(FOLDER) || !existsSync(file)) return void response.writeHead(404).end();
    space.sent.push(name);
    const type = TYPES.get(extname(name)) ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-store" }).end(readFileSync(file));
  });
  function close() {
    server.close();
    server.closeAllConnections();
  }
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  space.address = `http://127.0.0.1:${(server.address() as AddressInfo).port}${FOLDER}`;
  return space;
}

/** A copy of the site in which every script has another name, as after a change to the code. */
async function nextRelease(site: string, folder: string): Promise<void> {
  cpSync(site, folder, { recursive: true });
  const assets = join(folder, "assets");
  const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
  const renamed = (text: string) => scripts.reduce((changed, name) => changed.replaceAll(name, `next-${name}`), text);
  const page = join(folder, "index.html");
  for (const file of [page, ...scripts.map((name) => join(assets, name))]) {
    writeFileSync(file, renamed(readFileSync(file, "utf-8")));
  }
  for (const name of scripts) renameSync(join(assets, name), join(assets, renamed(name)));
  await writeServiceWorker(folder, /<script[^>]* src="\.\/(.*?)"/.exec(readFileSync(page, "utf-8"))?.[1] ?? "");
}

function storedScripts(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stored = await (await caches.open((await caches.keys())[0] ?? "")).keys();
    return stored.flatMap(({ url }) => /assets\/(.*\.js)\?/.exec(url)?.[1] ?? []);
  });
}

test.use({ serviceWorkers: "allow" });

test("the studio works offline, and across a new release", async ({ page, context }, info) => {
  const site = join(import.meta.dirname, "../dist");
  const space = await webSpace(site);
  const position = `${space.address}#/explore?system=acol&auction=1NT+P`;
  const large = () => space.sent.filter((name) => /\.(zip|bin|wasm)$/.test(name));

  try {
    await test.step("the first visit downloads each large file once", async () => {
      await page.goto(position);
      await expect(page.locator(".so-far")).toContainText("12-14");
      await expect(page.getByRole("contentinfo")).toContainText("without a connection");
      expect(large().length).toBeGreaterThan(1);
      expect(large()).toEqual([...new Set(large())]);
      await expect(page.getByText("A new version")).toBeHidden();
    });

    await test.step("an open tab learns of a new release, which downloads only what has changed", async () => {
      space.files = info.outputPath("next");
      await nextRelease(site, space.files);
      space.sent.length = 0;
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      await expect(page.getByText("A new version of the studio is ready")).toBeVisible();
      expect(large()).toEqual([]);
    });
  } finally {
    space.close();
  }

  const next = await context.newPage();
  await test.step("offline, a new tab opens the new release, with every screen", async () => {
    await next.goto(position);
    await expect(next.locator("script[src]")).toHaveAttribute("src", /next-/);
    await expect(next.locator(".so-far")).toContainText("12-14");
    for (const link of await next.getByRole("navigation", { name: "Screens" }).getByRole("link").all()) {
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
      await expect(next.getByRole("alert")).toHaveCount(0);
    }
    await next.close();
  });

  await test.step("offline, the old tab can still start a second worker and open the editor", async () => {
    const entry = page.getByLabel("Or type a hand");
    await entry.fill("AQ32.K54.J8.K1097");
    await entry.press("Enter");
    await expect(page.locator(".weighed li").first()).toBeVisible();
    expect(page.workers()).toHaveLength(2);
    await page.goto(space.address + linkWith({ main: "a.yaml", files: { "a.yaml": "# ours" } }, "#/ours?view=sheet"));
    await expect(page.locator(".cm-content")).toHaveText("# ours");
  });

  await test.step("once the last old tab has reloaded, the old files go", async () => {
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("script[src]")).toHaveAttribute("src", /next-/);
    const release = readdirSync(join(space.files, "assets")).filter((name) => name.endsWith(".js"));
    await expect.poll(async () => (await storedScripts(page)).sort()).toEqual(release.sort());
  });
});
