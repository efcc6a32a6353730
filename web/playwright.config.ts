import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { LAN_HOST } from "./tests/support/server";

// The headless shell comes first because it draws no browser window around each visitor, which is most of their cost.
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const lookUp = [...BROWSERS.map((name) => `command -v ${name}`), "true"].join(" || ");
const chromium = process.env.CHROMIUM ?? execSync(lookUp).toString().trim();
if (!chromium) throw new Error("The browser tests need Chromium: put it on PATH, or set CHROMIUM to its path.");

export default defineConfig({
  testDir: "tests",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: {
    actionTimeout: 10_000,
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: chromium,
      args: ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`],
    },
  },
});
