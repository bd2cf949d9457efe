import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @param {string} lock
 * @returns {boolean}
 */
function holderIsGone(lock) {
  try {
    // An empty file is one that its holder is about to write.
    const pid = Number(readFileSync(lock, "utf8"));
    return pid === process.pid || (pid > 0 && !process.kill(pid, 0));
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}

/**
 * Runs `step` if it is needed, one process at a time, so that commands started together in a fresh
 * clone do not install over each other. Where nothing is needed, nothing is written.
 * @param {string} lock
 * @param {() => boolean} isNeeded
 * @param {() => void | Promise<void>} step
 * @returns {Promise<void>}
 */
export async function exclusively(lock, isNeeded, step) {
  for (let waited = 0; isNeeded(); waited++) {
    try {
      writeFileSync(lock, String(process.pid), { flag: "wx" });
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
      if (holderIsGone(lock)) rmSync(lock, { force: true });
      else if (waited === 0) console.error(`Waiting for another set-up. If none is running, delete ${lock}.`);
      await sleep(200);
      continue;
    }
    try {
      if (isNeeded()) await step();
      return;
    } finally {
      rmSync(lock, { force: true });
    }
  }
}
