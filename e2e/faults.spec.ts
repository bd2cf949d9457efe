// Real processes, ended and doubled under load. No browser takes part, but they need the web app's build.
import { expect, test } from "@playwright/test";
import { postgresBinaries } from "../test/setup/postgres-binaries.js";
import { runBench } from "./support/run-bench";

test("after kill -9 of the web process, the worker and Postgres, nothing acknowledged is lost and work resumes", async () => {
  test.skip(!process.env.CI && !postgresBinaries(), "It needs Postgres's server programs.");
  expect(await runBench("kills", "1", "web+worker+postgres")).toMatch(/\b3 +[1-9].* none$/m);
});

test("after kill -9 of the embedded set-up, nothing acknowledged is lost and work resumes", async () => {
  expect(await runBench("kills", "1", "embedded")).toMatch(/embedded +1 +[1-9].* none$/m);
});

test("two web processes and three workers behave as one, and each drains at SIGTERM", async () => {
  test.skip(!process.env.CI && !postgresBinaries(), "It needs Postgres's server programs.");
  expect(await runBench("several", "60")).toMatch(/^Problems: none$/m);
});
