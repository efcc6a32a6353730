import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";
import { LAN_HOST } from "./tests/support/server";

const chromium =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome || true").toString().trim();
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
