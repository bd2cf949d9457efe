// Kills one part of a busy installation again and again, and then checks every answer that it acknowledged.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { readConfig } from "@/lib/server/config";
import { found } from "@/lib/server/errors";
import { openRuntime } from "@/lib/server/open-runtime";
import { freePort } from "@/test/support/free-port";
import { clientOf, signUp } from "./api-client";
import { annotators, problemsIn, resumesWithinMs, setScene, validate } from "./busy-lab";
import { ownPostgres } from "./own-postgres";
import { ended } from "./scratch-lab";

export const victims = ["web", "worker", "postgres", "embedded"] as const;
export type Victim = (typeof victims)[number];
export type Killed = {
  kills: number;
  answers: number;
  calls: number;
  slowestSeconds: number;
  problems: string[];
};

/** A process that is killed is started again at once, as a supervisor would. Nobody presses anything. */
export async function killInTurn(turns: Victim[]): Promise<Killed> {
  const postgres = turns.includes("embedded") ? null : await ownPostgres();
  const env = {
    DATABASE_URL: postgres?.url ?? "",
    IMPLICATA_DATA_DIR: mkdtempSync(join(tmpdir(), "implicata-bench-")),
  };
  const models = await startScriptedModelServer({ script: () => ({ delayMs: 200 }) });
  const port = String(await freePort());
  const commands = {
    web: ["serve", "--port", port, "--json", ...(postgres ? ["--no-worker"] : [])],
    worker: ["worker"],
  };
  const running = new Map<keyof typeof commands, ChildProcess>();
  async function start(name: keyof typeof commands): Promise<string> {
    const child = spawn(process.execPath, ["dist/main.js", ...commands[name]], {
      env: { ...process.env, ...env },
      stdio: ["ignore", "pipe", process.env.SHOW_LOGS ? "inherit" : "ignore"],
    });
    running.set(name, child);
    const [printed] = await Promise.race([once(child.stdout, "data"), once(child, "exit")]);
    if (!Buffer.isBuffer(printed)) throw new Error(`The ${name} process did not start.`);
    return String(printed);
  }
  const stopAll = (): Promise<unknown> => Promise.all([...running.values()].map((child) => ended(child)));
  const stop = new AbortController();

  try {
    const { url, ownerLink } = JSON.parse(await start("web"));
    if (postgres) await start("worker");
    const owner = await signUp(url, ownerLink.split("/").at(-1), "Owner");
    const { projectId, crowd } = await setScene(url, owner, models.baseUrl, 100 + 150 * turns.length);
    const acknowledged = new Map<string, string>();
    const working = Promise.all(
      crowd.map((cookie) => validate(clientOf(url, cookie), projectId, acknowledged, stop.signal)),
    );
    working.catch(() => stop.abort());

    /** How long until people's answers are acknowledged, and the run is calling its model, again. */
    async function resumed(began: number): Promise<number> {
      const [answers, calls] = [acknowledged.size + annotators, models.requests.length + 8];
      while (acknowledged.size <= answers || models.requests.length <= calls) {
        if (stop.signal.aborted || Date.now() - began > resumesWithinMs) return Infinity;
        await sleep(50);
      }
      return Date.now() - began;
    }

    let [slowest, made] = [await resumed(Date.now()), 0];
    for (; made < turns.length && Number.isFinite(slowest); made++) {
      await sleep(500 * Math.random());
      const victim = turns[made];
      const [began, name] = [Date.now(), victim === "worker" ? "worker" : "web"] as const;
      if (victim === "postgres") await postgres?.crashAndRestart();
      else await ended(found(running.get(name)), "SIGKILL").then(() => start(name));
      slowest = Math.max(slowest, await resumed(began));
    }
    stop.abort();
    await working;
    await stopAll();

    const close = await openRuntime(readConfig(env));
    const problems = await problemsIn(acknowledged).finally(close);
    if (!Number.isFinite(slowest)) problems.push("work did not resume within a minute");
    return {
      kills: made,
      answers: acknowledged.size,
      calls: models.requests.length,
      slowestSeconds: slowest / 1000,
      problems,
    };
  } finally {
    stop.abort();
    await stopAll();
    await models.close();
    await postgres?.stop();
    rmSync(env.IMPLICATA_DATA_DIR, { recursive: true, force: true });
  }
}
