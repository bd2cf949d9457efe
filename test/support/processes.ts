import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { Config } from "@/lib/server/config";

export type Ending = { code: number | null; stdout: string; stderr: string };

export type Child = {
  /** Resolves when it first prints, and fails if it ends before that. */
  ready: () => Promise<void>;
  ended: Promise<Ending>;
  kill: (signal: NodeJS.Signals) => Promise<Ending>;
};

/** A Node process on the database that `config` names. It does not outlive the test. */
export function startNode(config: Config, args: string[]): Child {
  const env = {
    ...process.env,
    IMPLICATA_ROOT: config.root,
    IMPLICATA_DATA_DIR: config.dataDir,
    IMPLICATA_SECRET: config.secret ?? "",
    IMPLICATA_PUBLIC_URL: "",
    DATABASE_URL: config.databaseUrl ?? "",
  };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "pipe"] });
  let stdout = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => {
    stdout += chunk;
  });
  const printed = once(child.stdout, "data");
  const ended = Promise.all([once(child, "close"), text(child.stderr)]).then(([[code], stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  function kill(signal: NodeJS.Signals): Promise<Ending> {
    child.kill(signal);
    return ended;
  }
  onTestFinished(async () => {
    await kill("SIGKILL");
  });
  async function ready(): Promise<void> {
    const first = await Promise.race([printed, ended]);
    if ("stderr" in first) throw new Error(`It ended before it was ready: ${first.stderr}`);
  }
  return { ready, ended, kill };
}

export function startCli(config: Config, ...args: string[]): Child {
  return startNode(config, [join(config.root, "dist", "main.js"), ...args]);
}
