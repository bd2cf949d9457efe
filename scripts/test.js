import { spawn } from "node:child_process";
import { once } from "node:events";
import { buildCli, root, toolScript } from "./steps.js";

/**
 * @param {string[]} args
 */
function start(args) {
  const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
  return { child, passed: once(child, "close").then(([code]) => code === 0) };
}

await buildCli();

// The checks and the build leave a core idle much of the time, which vitest takes up.
const vitest = start([toolScript("vitest", "vitest"), "run"]);
/** @type {Buffer[]} Held back, so that the two reports do not run into each other. */
const report = [];
for (const stream of [vitest.child.stdout, vitest.child.stderr])
  stream.on("data", (chunk) => report.push(chunk));

/** @type {Buffer[]} */
const printed = [];

/** @type {(...args: string[]) => Promise<boolean>} */
function run(...args) {
  const { child, passed } = start(args);
  printed.length = 0;
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (chunk) => printed.push(chunk)).pipe(process.stdout);
  return passed;
}

const othersPassed =
  (await run("scripts/check.js")) &&
  (await run("scripts/build.js")) &&
  (await run(toolScript("@playwright/test", "playwright"), "test"));
// vitest is left to end by itself: cut short, it can leave its Postgres server running.
if (!othersPassed) console.error("Failed. Waiting for vitest to end…");

const vitestPassed = await vitest.passed;
process.stdout.write(Buffer.concat(report));
// Said again, since a long log is read from its end.
if (!othersPassed)
  console.error(
    `Failed: the checks, the build or the browser tests, which ended:\n${Buffer.concat(printed).toString().slice(-6000)}`,
  );
if (!vitestPassed) console.error("Failed: vitest.");
process.exitCode = othersPassed && vitestPassed ? 0 : 1;
