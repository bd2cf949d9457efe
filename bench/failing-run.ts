// A judged run against a server that fails a fifth of its calls, with a worker killed halfway.

import { setTimeout as sleep } from "node:timers/promises";
import { type ScriptedResponse, startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { saveEndpoint } from "@/lib/features/endpoints/save-endpoint";
import { getRun } from "@/lib/features/runs/get-run";
import { retryRun } from "@/lib/features/runs/retry-run";
import { startRuns } from "@/lib/features/runs/start-runs";
import type { CallStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { seededRandom } from "@/lib/stats/random";
import { ended, numberedPairs, releaseOf, scratchLab, workerProcess } from "./scratch-lab";

const error = (status: number, message: string, code?: string): ScriptedResponse => ({
  status,
  body: { error: { message, code } },
});
const said = (message: object): ScriptedResponse => ({
  body: { choices: [{ message, finish_reason: "stop" }] },
});
const dashScope = "You exceeded your current quota. See https://help.aliyun.com/zh/model-studio/error-code";

/** Not paid for, and worth another try. */
const passing: ScriptedResponse[] = [
  ...[408, 409, 429, 500, 502, 503].map((status) => ({ status })),
  { status: 429, headers: { "retry-after": "1" } },
  { status: 429, headers: { "retry-after-ms": "200" } },
  { status: 400, headers: { "x-should-retry": "true" } },
  { status: 500, headers: { "x-should-retry": "false" } },
  { drop: true },
  { drop: "midway" },
  error(429, dashScope, "insufficient_quota"),
];

/** Paid for and final. Each must be stored under this status, and never asked again. */
const flawed: [CallStatus, ScriptedResponse][] = [
  ["refused", said({ content: null, refusal: "I cannot." })],
  ["refused", { content: "So", finishReason: "content_filter" }],
  ["refused", error(400, "Inappropriate content", "DataInspectionFailed")],
  ["cutOff", { content: "Score: 5", finishReason: "length" }],
  ["cutOff", { content: "<think>Score: 5", finishReason: "length" }],
  ["empty", { content: null }],
  ["empty", { content: "" }],
  ["empty", { body: { id: "no choices" } }],
  ["complete", said({ content: "Score: 3", reasoning_content: "No usage is given." })],
];

/** Each pauses the run until an admin resumes it, so each comes once. */
const fatal = [
  error(429, "No credit", "insufficient_quota"),
  ...[402, 401, 403, 404].map((status) => ({ status })),
];

export type FailingRun = Record<
  "requests" | "faults" | "calls" | "pauses" | "retried" | "unstoredAtKill" | "paidTwice",
  number
> & { problems: string[] };

const concurrency = 64;
type Row = { status: CallStatus; sent: string | null; text: string | null };
const promptOf = ({ sent }: Row): string => JSON.parse(sent ?? "{}").messages?.[0].content ?? "";

async function rowsOf(runId: string): Promise<Row[]> {
  const query = { where: { runId }, select: { status: true, sent: true, text: true } } as const;
  return [...(await db().output.findMany(query)), ...(await db().judgeCall.findMany(query))];
}

/** Faults that leave a reply unjudged shrink the run, so it has more pairs than a sixth of `calls`. */
export async function failingRun(calls: number): Promise<FailingRun> {
  const pairs = Math.ceil(calls / 5.5);
  const random = seededRandom("faults");
  const paid = new Map<string, { status: CallStatus; text?: string }[]>();
  let [faults, fatals] = [0, 0];

  const server = await startScriptedModelServer({
    script({ prompt, index, body }) {
      const pay = (status: CallStatus, text?: string): unknown =>
        paid.set(prompt, [...(paid.get(prompt) ?? []), { status, text }]);
      // Late on, it becomes a reasoning model.
      if (index > 0.9 * calls && "temperature" in body)
        return error(400, "Unsupported parameter: 'temperature'");
      if (random() >= 0.2) {
        const text = `Answer ${index}.\nScore: ${1 + (index % 5)}`;
        pay("complete", text);
        return { content: text, delayMs: 50 };
      }
      const turn = faults++ % (passing.length + flawed.length);
      if (fatals < fatal.length && index > ((fatals + 1) * calls) / 7) return fatal[fatals++];
      const [status, response] = flawed[turn - passing.length] ?? [null, passing[turn]];
      if (status) pay(status);
      return response;
    },
  });

  const lab = await scratchLab();
  const { actor, projectId } = lab;
  const releaseId = await releaseOf(lab, numberedPairs(pairs));
  const endpoint = { name: server.baseUrl, baseUrl: server.baseUrl, model: "scripted", concurrency };
  const { endpointId } = await saveEndpoint(actor, endpoint);
  const workers = [await workerProcess()];
  try {
    // With no cache to read, only the stored rows keep a call from being paid for again.
    const input = { projectId, releaseId, endpointIds: [endpointId], judgeId: endpointId, useCache: false };
    const [runId = ""] = (await startRuns(actor, input)).runIds;
    let unstored: Set<string> | null = null;
    let [pauses, retried] = [0, 0];
    for (;;) {
      await sleep(20);
      const last = server.requests.length;
      const { status } = await db().run.findUniqueOrThrow({ where: { id: runId }, select: { status: true } });
      if (!unstored && workers[0] && last > calls / 2 && server.requests.length > last) {
        await ended(workers[0], "SIGKILL");
        await sleep(200);
        const stored = new Set((await rowsOf(runId)).map(promptOf));
        unstored = new Set([...paid.keys()].filter((prompt) => !stored.has(prompt)));
        workers.push(await workerProcess());
      }
      if (status === "running") continue;
      const { failed } = await getRun(actor, { projectId, runId });
      if (status === "finished" && failed === 0) break;
      pauses += Number(status === "paused");
      retried += failed;
      await retryRun(actor, { projectId, runId });
    }

    const rows = await rowsOf(runId);
    const twice = [...paid].filter(([, answers]) => answers.length > 1);
    const count = { where: { runId } };
    const replies = await db().output.count({ where: { runId, half: "generation", status: "complete" } });
    const verdicts = await db().judgeCall.count(count);
    const asAnswered = (row: Row): boolean => {
      const answer = paid.get(promptOf(row))?.at(-1);
      return answer?.status === row.status && (answer.text ?? row.text) === row.text;
    };
    const scoredFlaws = await db().rating.count({
      where: { judgeCall: { runId, status: { not: "complete" } }, score: { not: null } },
    });
    const checks = {
      "the worker was killed": unstored !== null,
      "every kind of fault came": fatals === fatal.length,
      "each pair has two outputs": (await db().output.count(count)) === 2 * pairs,
      "each whole reply has four verdicts": verdicts === 4 * replies,
      "each verdict has one rating": (await db().rating.count({ where: { output: { runId } } })) === verdicts,
      "no flawed verdict has a score": scoredFlaws === 0,
      "each answered prompt has one row":
        new Set(rows.map(promptOf)).size === rows.length && rows.length === paid.size,
      "each row holds what the server said": rows.every(asAnswered),
      "only calls in flight at the kill were paid for again": twice.every(
        ([prompt, answers]) => unstored?.has(prompt) && answers.length === 2,
      ),
      "no more were in flight than the two lanes hold": (unstored?.size ?? 0) <= 4 * concurrency,
    };
    return {
      ...{ requests: server.requests.length, faults, calls: rows.length, pauses, retried },
      unstoredAtKill: unstored?.size ?? 0,
      paidTwice: twice.length,
      problems: Object.entries(checks).flatMap(([rule, holds]) => (holds ? [] : rule)),
    };
  } finally {
    await Promise.all(workers.map((worker) => ended(worker)));
    await server.close();
  }
}
