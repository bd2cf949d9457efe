import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Undefined leaves the choice to Playwright, which has a browser only after `playwright install`. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell comes first: the whole browser builds a window with its tool bars for every person in a test.
  const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap(
    (name) => folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM_PATH || candidates.find(isProgram);
}

export default defineConfig({
  testDir: "e2e",
  // Each has an installation of its own, and makes its own demo.
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // These only end a test that is stuck. They are generous, so that a busy machine fails nothing.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
});
