// Kills one part of a busy installation again and again, and then checks every answer that it acknowledged.

import { type ChildProcess, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { readConfig } from "@/lib/server/config";
import { found } from "@/lib/server/errors";
import { openRuntime } from "@/lib/server/open-runtime";
import { db } from "@/lib/server/runtime";
import { freePort } from "@/test/support/free-port";
import { type Call, Refusal, signUp } from "./api-client";
import { ownPostgres } from "./own-postgres";
import { asJsonLines, ended, numberedPairs } from "./scratch-lab";

export const victims = ["web", "worker", "postgres", "embedded"] as const;
export type Victim = (typeof victims)[number];
export type Killed = {
  victim: Victim;
  kills: number;
  answers: number;
  calls: number;
  slowestSeconds: number;
  problems: string[];
};

const annotators = 6;
const resumesWithinMs = 60_000;

/** As a browser does, it sends the same request again until it is answered. A refusal is a fault. */
async function untilAnswered<T>(request: () => Promise<T>): Promise<T> {
  for (const began = Date.now(); ; await sleep(100)) {
    try {
      return await request();
    } catch (error) {
      if ((error instanceof Refusal && error.status < 500) || Date.now() - began > 2 * resumesWithinMs)
        throw error;
    }
  }
}

/** Each answer has a comment of its own, and is noted only once the server has acknowledged it. */
async function validate(
  call: Call,
  projectId: string,
  acknowledged: Map<string, string>,
  stop: AbortSignal,
): Promise<void> {
  let next = await untilAnswered(() =>
    call("POST /projects/{projectId}/assignments", { projectId, kind: "validate" }),
  );
  while (next.task && !stop.aborted) {
    const ids = { projectId, assignmentId: next.task.assignmentId };
    const answer = { kind: "validate", natural: true, halvesMatch: true, comment: randomUUID() } as const;
    await untilAnswered(() =>
      call("POST /projects/{projectId}/assignments/{assignmentId}/reveal", { ...ids, answer: 1 }),
    );
    next = await untilAnswered(() =>
      call("POST /projects/{projectId}/assignments/{assignmentId}/submit", { ...ids, answer }),
    );
    acknowledged.set(ids.assignmentId, answer.comment);
    await sleep(400 * Math.random());
  }
}

async function problemsIn(acknowledged: Map<string, string>): Promise<string[]> {
  const votes = await db().vote.findMany();
  const [counts] = await db().$queryRaw<Record<string, number>[]>`SELECT
    (SELECT count(*)::int FROM "Task" t WHERE t."answered" > t."needed"
       OR t."answered" <> (SELECT count(*) FROM "Assignment" WHERE "taskId" = t."id" AND "counted")
       OR t."open" AND t."taken" <> (SELECT count(*) FROM "Assignment" WHERE "taskId" = t."id" AND ("counted" OR "state" = 'leased'))) AS "tasks are miscounted",
    (SELECT count(*)::int FROM "Assignment" WHERE "state" = 'submitted' AND NOT "counted") AS "answers do not count",
    (SELECT count(*)::int FROM "Output" o WHERE "half" = 'generation' AND "status" = 'complete'
       AND (SELECT count(*) FROM "JudgeCall" WHERE "outputId" = o."id") <> 4) AS "replies lack their four verdicts",
    (SELECT count(*)::int FROM "JudgeCall" j WHERE ("status" = 'complete') <> EXISTS (SELECT FROM "Rating" WHERE "judgeCallId" = j."id")) AS "verdicts and ratings differ"`;
  const stored = new Map(votes.map(({ assignmentId, comment }) => [assignmentId, comment]));
  const faults = {
    ...counts,
    "acknowledged answers are lost": [...acknowledged].filter(([id, comment]) => stored.get(id) !== comment)
      .length,
    "answers are stored that were never acknowledged": votes.filter(
      ({ assignmentId }) => !acknowledged.has(assignmentId),
    ).length,
  };
  return Object.entries(faults).flatMap(([fault, count]) => (count > 0 ? `${count} ${fault}` : []));
}

/** A judged run under way on some pairs, and a crowd with others to validate. */
async function setScene(
  url: string,
  owner: { call: Call; cookie: string },
  baseUrl: string,
  size: number,
): Promise<{ projectId: string; crowd: Call[] }> {
  const { call: admin, cookie } = owner;
  const { projectId } = await admin("POST /projects", { name: "Faults" });
  const pairs = numberedPairs(2 * size).map((pair) => ({ ...pair, answer: "B" }));
  async function add(some: object[], accept: boolean): Promise<void> {
    const headers = { cookie, "content-type": "application/octet-stream" };
    const address = `${url}/api/v1/projects/${projectId}/pair-imports?fileName=pairs.jsonl&accept=${accept}`;
    const response = await fetch(address, { method: "POST", headers, body: asJsonLines(some) });
    if (!response.ok) throw new Error(await response.text());
  }
  await add(pairs.slice(0, size), true);
  const { releaseId } = await admin("POST /projects/{projectId}/releases", { projectId, name: "All" });
  await add(pairs.slice(size), false);
  const { token } = await admin("POST /projects/{projectId}/invites", {
    projectId,
    role: "annotator",
    maxUses: annotators,
  });
  const crowd = await Promise.all(
    Array.from({ length: annotators }, async (_, n) => (await signUp(url, token, `Annotator ${n}`)).call),
  );
  const { endpointId } = await admin("POST /endpoints", { name: "Scripted", model: "scripted", baseUrl });
  await admin("POST /projects/{projectId}/runs", {
    projectId,
    releaseId,
    endpointIds: [endpointId],
    judgeId: endpointId,
  });
  return { projectId, crowd };
}

/** A process that is killed is started again at once, as a supervisor would. Nobody presses anything. */
export async function killRepeatedly(victim: Victim, kills: number): Promise<Killed> {
  const postgres = victim === "embedded" ? null : await ownPostgres();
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
    const { projectId, crowd } = await setScene(url, owner, models.baseUrl, 100 + 150 * kills);
    const acknowledged = new Map<string, string>();
    const working = Promise.all(crowd.map((call) => validate(call, projectId, acknowledged, stop.signal)));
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
    for (; made < kills && Number.isFinite(slowest); made++) {
      await sleep(500 * Math.random());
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
      victim,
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
