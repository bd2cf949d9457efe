// A lab with a crowd at work and a run under way, and the check of every answer that it acknowledged.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { accountsOf } from "@/lib/features/pay/accounts-of";
import { db } from "@/lib/server/runtime";
import { type Call, Refusal, signUp } from "./api-client";
import { asJsonLines, numberedPairs } from "./scratch-lab";

export const annotators = 6;
export const resumesWithinMs = 60_000;
const validateCents = 7;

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
export async function validate(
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

export async function problemsIn(acknowledged: Map<string, string>): Promise<string[]> {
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
  const accounts = await accountsOf(db(), await db().campaign.findFirstOrThrow());
  const earned = accounts.reduce((sum, { earnedCents }) => sum + earnedCents, 0);
  const faults = {
    ...counts,
    "cents are earned too many or too few": Math.abs(earned - validateCents * acknowledged.size),
    "acknowledged answers are lost": [...acknowledged].filter(([id, comment]) => stored.get(id) !== comment)
      .length,
    "answers are stored that were never acknowledged": votes.filter(
      ({ assignmentId }) => !acknowledged.has(assignmentId),
    ).length,
  };
  return Object.entries(faults).flatMap(([fault, count]) => (count > 0 ? `${count} ${fault}` : []));
}

/** Returns their cookies. Gold is mixed into their tasks, and each task is promised from a budget. */
async function paidCrowd(url: string, admin: Call, projectId: string): Promise<string[]> {
  const { campaignId } = await admin("POST /projects/{projectId}/campaigns", {
    projectId,
    name: "Paid",
    entry: "invite",
    consent: "I agree.",
    enforceRules: false,
    practiceItems: 0,
    testItems: 0,
    validateCap: 2000,
    validateCents,
    budgetCents: 2000 * annotators * validateCents,
  });
  const { token } = await admin("POST /projects/{projectId}/invites", {
    projectId,
    campaignId,
    role: "annotator",
    maxUses: annotators,
  });
  return Promise.all(
    Array.from({ length: annotators }, async (_, n) => {
      const { call, cookie } = await signUp(url, token, `Annotator ${n}`);
      await call("POST /projects/{projectId}/participation/consent", { projectId, consent: true });
      return cookie;
    }),
  );
}

/** A judged run under way on some pairs, and a paid crowd with others to validate. */
export async function setScene(
  url: string,
  owner: { call: Call; cookie: string },
  baseUrl: string,
  size: number,
): Promise<{ projectId: string; crowd: string[] }> {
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
  const crowd = await paidCrowd(url, admin, projectId);
  const { endpointId } = await admin("POST /endpoints", { name: "Scripted", model: "scripted", baseUrl });
  await admin("POST /projects/{projectId}/runs", {
    projectId,
    releaseId,
    endpointIds: [endpointId],
    judgeId: endpointId,
  });
  return { projectId, crowd };
}
