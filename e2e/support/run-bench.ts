import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { root } from "./start-app";

/** Runs a benchmark that checks its own outcome, and returns what it printed. It throws where that fails. */
export async function runBench(...args: string[]): Promise<string> {
  const env = { ...process.env, FORCE_COLOR: undefined };
  const { stdout } = await promisify(execFile)(process.execPath, ["bench/run.js", ...args], {
    cwd: root,
    env,
  }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}
