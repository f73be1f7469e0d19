// Measures the built studio in headless Chromium: `npm run timings`, or `npm run timings -- 10` for ten runs.
// Each figure is the mean of the runs, with its 95% interval. The files come over loopback. Memory needs `ps`.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { deflateSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { preview } from "vite";

const RUNS = Number(process.argv[2] ?? 5);
const AUCTIONS_A_RUN = 6;
const READING = 500;
const STUDIO = join(import.meta.dirname, "..");
const FOLDERS = (process.env.PATH ?? "").split(delimiter);
const CHROMIUM = process.env.CHROMIUM ?? FOLDERS.map((folder) => join(folder, "chromium")).find(existsSync);

const figures = new Map();

function record(name, unit, value) {
  const label = `${name} (${unit})`;
  figures.set(label, [...(figures.get(label) ?? []), value]);
}

function withInterval(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const degrees = values.length - 1;
  if (!degrees) return mean.toFixed(0);
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / degrees;
  const studentsT = [12.71, 4.3, 3.18][degrees - 1] ?? 1.96 + 2.37 / degrees + 3.5 / degrees ** 2;
  return `${mean.toFixed(0)} ± ${(studentsT * Math.sqrt(variance / values.length)).toFixed(0)}`;
}

function percentile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

/** A link to a small sheet that extends SAYC. */
function sheetLink(title) {
  const text = `format: 1
name: ${title}
extends: sayc
include: [smolen]
sections:
  - after: 1NT
    rules: [{call: 3NT, when: balanced and 10 <= hcp <= 15, says: To play}]
`;
  const packed = deflateSync(JSON.stringify({ main: "ours.yaml", files: { "ours.yaml": text } }));
  return `#/explore?system=shared&sheet=1.${packed.toString("base64url")}.end`;
}

async function serve(folder) {
  const options = { root: STUDIO, build: { outDir: folder }, preview: { host: "127.0.0.1", port: 0 } };
  return preview({ configFile: false, logLevel: "silent", ...options });
}

/** Run `use` with a browser that has never seen the studio. It is given a function that opens the only tab. */
async function asNewVisitor(server, locale, use) {
  const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu"] });
  try {
    const context = await browser.newContext({ baseURL: server.resolvedUrls.local[0], locale });
    context.setDefaultTimeout(120_000);
    await context.addInitScript({ path: join(import.meta.dirname, "in-page.js") });
    await use(async (address) => {
      for (const old of context.pages()) await old.close();
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
  } finally {
    await browser.close();
  }
}

/** Call a function of in-page.js. */
function inPage(page, name, argument) {
  return page.evaluate((call) => globalThis.timings[call.name](call.argument), { name, argument });
}

async function recordStart(page, visit) {
  const bid = await inPage(page, "firstBid");
  const opened = await page.evaluate(() => performance.timeOrigin);
  const [worker] = page.workers();
  const started = await worker.evaluate(
    () => performance.timeOrigin + performance.getEntriesByName("pyodide started")[0].startTime,
  );
  record(`${visit}: first screen`, "ms", await inPage(page, "firstScreen"));
  record(`${visit}: Pyodide has started`, "ms", started - opened);
  record(`${visit}: first bid, after that`, "ms", bid - started);
}

/** The resident memory of the largest tab, with its workers. */
async function recordMemory(page, name) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const tabs = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kibibytes = String(execFileSync("ps", ["-o", "rss=", "-p", tabs.join(",")])).match(/\d+/g);
  record(`Memory of the tab, ${name}`, "MB", (Math.max(...kibibytes) * 1024) / 1e6);
}

async function pyodideAlone(open) {
  const page = await open("package.json");
  const time = await page.evaluate(async () => {
    const start = performance.now();
    await (await import("/pyodide.mjs")).loadPyodide();
    return performance.now() - start;
  });
  record("Pyodide alone, as npm has it: start", "ms", time);
  await recordMemory(page, "with Pyodide alone");
}

async function english(open, run) {
  let page = await open("./");
  await recordStart(page, "First visit");
  await page.locator(".weighed").waitFor();
  await recordMemory(page, "with a second worker that has weighed a hand");
  const seeds = Array.from({ length: AUCTIONS_A_RUN }, (_, index) => run * AUCTIONS_A_RUN + index);
  const auctions = await inPage(page, "auctions", seeds);
  for (const reading of [0, READING]) {
    page = await open("./");
    await page.locator('[data-state="idle"]').waitFor({ state: "attached" });
    const times = await inPage(page, "clicks", { auctions, reading });
    const name = reading ? `Click after pointing for ${reading} ms` : "Click without pointing";
    record(`${name}: median`, "ms", percentile(times, 0.5));
    record(`${name}: 90th percentile`, "ms", percentile(times, 0.9));
    record(`${name}: clicks in a run`, "number", times.length);
  }
  await recordMemory(page, "with one worker, after the clicks");
}

async function ownSheet(open) {
  let page = await open(sheetLink("Ours"));
  await recordStart(page, "First visit, by a link to a sheet");
  await page.getByRole("button", { name: "Keep a copy" }).click();
  await page.waitForURL(/system=own-/);
  await page.locator('.explorer[aria-busy="false"]').waitFor();
  page = await open("./");
  await recordStart(page, "Return to one's own sheet");
  await page.locator(".weighed").waitFor();
  const times = [];
  for (let edit = 1; edit <= 10; edit++) {
    times.push(await inPage(page, "reload", { link: sheetLink(`Ours ${edit}`), title: `Ours ${edit}` }));
  }
  record("Reload after an edit: median", "ms", percentile(times, 0.5));
  await recordMemory(page, "with two workers, after ten edits");
}

function printSizes() {
  const paths = readdirSync(join(STUDIO, "dist"), { recursive: true }).map((name) => join(STUDIO, "dist", name));
  const files = paths.filter((path) => statSync(path).isFile()).map((path) => readFileSync(path));
  const megabytes = (all) => (all.reduce((sum, file) => sum + file.length, 0) / 1e6).toFixed(1);
  const compressed = files.map((file) => gzipSync(file));
  console.log(`Download: ${megabytes(compressed)} MB if the server uses gzip, ${megabytes(files)} MB if not`);
}

printSizes();
const [site, peer] = [await serve("dist"), await serve("node_modules/pyodide")];
for (let run = 0; run < RUNS; run++) {
  console.log(`run ${run + 1} of ${RUNS}...`);
  await asNewVisitor(peer, "en-GB", pyodideAlone);
  await asNewVisitor(site, "en-GB", (open) => english(open, run));
  await asNewVisitor(site, "fr-FR", async (open) => recordStart(await open("./"), "First visit in French"));
  await asNewVisitor(site, "en-GB", ownSheet);
}
for (const [label, values] of figures) console.log(`${label.padEnd(72)}${withInterval(values)}`);
await Promise.all([site.close(), peer.close()]);
