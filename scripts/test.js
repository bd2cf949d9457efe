import { spawn } from "node:child_process";
import { once } from "node:events";
import { buildCli, root, toolScript } from "./steps.js";

/**
 * @param {string[]} args
 * @param {"inherit" | "pipe"} output
 */
function start(args, output) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", output, output] });
  return { child, passed: once(child, "close").then(([code]) => code === 0) };
}

await buildCli();

// The checks and the build leave a core idle much of the time, which vitest takes up.
const vitest = start([toolScript("vitest", "vitest"), "run"], "pipe");
/** @type {Buffer[]} Held back, so that the two reports do not run into each other. */
const report = [];
for (const stream of [vitest.child.stdout, vitest.child.stderr])
  stream?.on("data", (chunk) => report.push(chunk));

const run = (/** @type {string[]} */ ...args) => start(args, "inherit").passed;

const othersPassed =
  (await run("scripts/check.js")) &&
  (await run("scripts/build.js")) &&
  (await run(toolScript("@playwright/test", "playwright"), "test"));
// vitest is left to end by itself: cut short, it can leave its Postgres server running.
if (!othersPassed) console.error("Failed. Waiting for vitest to end…");

const vitestPassed = await vitest.passed;
process.stdout.write(Buffer.concat(report));
if (!othersPassed)
  console.error("Failed: the checks, the build or the browser tests, above vitest's report.");
if (!vitestPassed) console.error("Failed: vitest.");
process.exitCode = othersPassed && vitestPassed ? 0 : 1;
