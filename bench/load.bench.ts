// `npm run bench -- load [ANNOTATORS] [SECONDS] [embedded]`: a paid crowd validates while a judged run goes on and an admin
// watches the dashboards. Without `embedded` it uses the server at TEST_DATABASE_URL, with a worker in a process of its own.
// It reads memory as Linux gives it.

import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { textTable } from "@/lib/cli/text-table";
import { createCampaign } from "@/lib/features/campaigns/create-campaign";
import { makeGold } from "@/lib/features/gold/make-gold";
import { catchUpFingerprints } from "@/lib/features/imports/catch-up-fingerprints";
import { importPairs } from "@/lib/features/pairs/import-pairs";
import { db } from "@/lib/server/runtime";
import { type Call, clientOf, send } from "./api-client";
import { type Filled, fillProject } from "./large-project";
import { peakMegabytesOf, runningApp } from "./running-app";
import {
  asJsonLines,
  ended,
  labEnv,
  numberedPairs,
  onScratchDatabase,
  releaseOf,
  scratchLab,
  workerProcess,
} from "./scratch-lab";
import {
  addMembers,
  cookieOf,
  firstTasks,
  type GoldAnswer,
  goldAnswers,
  keyIn,
  validation,
} from "./simulated-crowd";

const [annotators = 500, seconds = 120] = process.argv.slice(3, 5).map(Number);
const embedded = process.argv[5] === "embedded";
const [everyMs, warmUpMs] = [10_000, 20_000];

type Scene = {
  projectId: string;
  admin: string;
  crowd: string[];
  studied: Filled;
  gold: Map<string, GoldAnswer>;
  releaseId: string;
};

/** One project has a finished study. The other has gold, and a campaign with caps and a budget that everyone has joined. */
async function setScene(): Promise<Scene> {
  const studied = await fillProject({ pairs: 5000, models: 1, companions: false });
  await db().user.update({ where: { id: studied.actor.userId }, data: { isOwner: true } });
  const lab = await scratchLab();
  const { actor, projectId } = lab;
  const releaseId = await releaseOf(lab, numberedPairs(2000));
  const waiting = numberedPairs(2000 + Math.max(20_000, (annotators * seconds) / 5))
    .slice(2000)
    .map((pair) => ({ ...pair, answer: keyIn(pair.options) }));
  await importPairs(actor, {
    projectId,
    fileName: "pairs.jsonl",
    bytes: Buffer.from(asJsonLines(waiting)),
    mapping: { answersFrom: 0 },
  });
  await makeGold(actor, { projectId, from: "starter", language: "en", kind: "validate", count: 20 });
  const terms = {
    name: "Load",
    entry: "link",
    consent: "Simulated.",
    practiceItems: 0,
    testItems: 0,
    languages: ["en"],
  } as const;
  const { campaignId } = await createCampaign(actor, {
    projectId,
    ...terms,
    languages: ["en"],
    validateCap: 1000,
    validateCents: 5,
    budgetCents: 1_000_000,
  });
  const crowd = await addMembers(projectId, annotators);
  const joined = { campaignId, guest: true, languages: ["en"], consentedAt: new Date(), qualified: true };
  await db().participant.createMany({ data: crowd.map(({ userId }) => ({ ...joined, userId })) });
  // The import has left this for a worker.
  while ((await db().fingerprintBacklog.count()) > 0) await catchUpFingerprints("system", {});
  await db().$executeRaw`VACUUM ANALYZE`;
  await db().$executeRaw`CHECKPOINT`;
  return {
    projectId,
    releaseId,
    studied,
    gold: await goldAnswers(),
    admin: await cookieOf(actor),
    crowd: crowd.map(({ cookie }) => cookie),
  };
}

const times = { reveal: [] as number[], submit: [] as number[], dashboard: [] as number[] };
const acknowledged = new Set<string>();
let errors = 0;

/** Each person keeps their own pace, so a slow server is not spared any request. */
async function underLoad(
  url: string,
  { projectId, crowd, admin, studied, gold }: Scene,
  runId: string,
): Promise<void> {
  const [start, end] = [performance.now() + warmUpMs, performance.now() + warmUpMs + 1000 * seconds];
  async function timed<T>(name: keyof typeof times, request: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const result = await request();
    if (began > start) times[name].push(performance.now() - began);
    return result;
  }
  async function every(ms: number, first: number, step: () => Promise<unknown>): Promise<void> {
    for (let at = first; at < end; at += ms) {
      await sleep(at - performance.now());
      await step().catch((error) => console.error(++errors, error.message));
    }
  }
  async function annotate(call: Call): Promise<void> {
    await sleep(everyMs * Math.random());
    let next = await firstTasks(call, projectId);
    await every(everyMs, performance.now() + everyMs / 2, async () => {
      const { reveal, submit } = validation(call, projectId, next, gold);
      await timed("reveal", reveal);
      await sleep((everyMs / 2) * Math.random());
      const answered = next.task?.assignmentId ?? "";
      next = await timed("submit", submit);
      acknowledged.add(answered);
    });
  }
  const pages = [
    `${studied.projectId}/gap`,
    `${studied.projectId}/calibration`,
    `${projectId}/runs/${runId}`,
  ];
  let opened = 0;
  const look = (): Promise<Buffer> =>
    send(`${url}/projects/${pages[opened++ % pages.length]}`, { headers: { cookie: admin } });
  await Promise.all([
    ...crowd.map((cookie) => annotate(clientOf(url, cookie))),
    every(5000, performance.now(), () => timed("dashboard", look)),
  ]);
}

const percentile = (values: number[], share: number): string =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]?.toFixed(0) ?? "";

await onScratchDatabase(async (_, reopen) => {
  const scene = await setScene();
  const { projectId, releaseId } = scene;
  const env = labEnv();
  const models = await startScriptedModelServer({ script: () => ({ delayMs: 500 }) });
  const worker = embedded ? null : await workerProcess();
  let peakMegabytes = 0;
  await reopen(async () => {
    const app = await runningApp(env, ...(embedded ? [] : ["--no-worker"]));
    try {
      const admin = clientOf(app.url, scene.admin);
      const { endpointId } = await admin("POST /endpoints", {
        name: "Scripted",
        model: "scripted",
        baseUrl: models.baseUrl,
        concurrency: 16,
      });
      const { runIds } = await admin("POST /projects/{projectId}/runs", {
        projectId,
        releaseId,
        endpointIds: [endpointId],
        judgeId: endpointId,
      });
      await underLoad(app.url, scene, runIds[0] ?? "");
    } finally {
      peakMegabytes = peakMegabytesOf(app.pid);
      await Promise.all([app.stop(), worker && ended(worker)]);
      await models.close();
    }
  });
  const stored = await db().vote.count({
    where: { assignmentId: { in: [...acknowledged] }, assignment: { counted: true } },
  });
  const tasks = await db().task.findMany({
    where: { goldId: null, assignments: { some: { id: { in: [...acknowledged] } } } },
    include: { assignments: { where: { state: { in: ["submitted", "leased"] } }, select: { state: true } } },
  });
  const miscounted = tasks.filter(
    ({ open, taken, assignments }) => assignments.length !== taken || (open ? taken > 2 : taken !== 2),
  ).length;
  console.log(
    textTable([
      ["request", "count", "median, ms", "p95, ms", "p99, ms", "slowest, ms"],
      ...Object.entries(times).map(([name, all]) => [
        name,
        String(all.length),
        ...[0.5, 0.95, 0.99, 1].map((share) => percentile(all, share)),
      ]),
    ]),
  );
  console.log(
    `${errors} errors. ${stored} of ${acknowledged.size} acknowledged answers count. ${miscounted} tasks have the wrong overlap.`,
  );
  console.log(
    `The run made ${models.requests.length} calls. The web process peaked at ${peakMegabytes.toFixed(0)} MB.`,
  );
  if (errors > 0 || stored !== acknowledged.size || miscounted > 0) process.exitCode = 1;
}, embedded);
