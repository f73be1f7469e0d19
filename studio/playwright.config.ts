import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 4174);
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  // Python starts afresh in each test, which is slow on a busy machine. No test asserts a time.
  timeout: 240_000,
  expect: { timeout: 120_000 },
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "en-GB",
    serviceWorkers: "block",
    launchOptions: {
      // Without either, Playwright uses the Chromium that `npx playwright install` fetches.
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--disable-gpu"],
    },
  },
  webServer: { command: `npm start -- --port ${port} --strictPort`, port },
});
