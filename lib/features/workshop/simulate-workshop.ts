import { type DraftContent, noGuidance } from "@/lib/domain/draft";
import { found } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { meanScore } from "@/lib/stats/scored-outputs";
import { askAgainCalls, bothOrdersCalls } from "./check-calls";
import { insertDraft } from "./drafts";
import { insertSplit } from "./insert-split";
import { anchorCalls, insertBareTrial, type NewCall, type TrialSettings } from "./insert-trial";
import { exampleFrom } from "./resolve-examples";
import type { SideAnchor } from "./side-anchors";
import { simulatedVerdict } from "./simulated-verdict";
import { type Subject, subjectsOf } from "./subject";
import { planTrial } from "./trial-plan";

type DemoAnchor = Omit<SideAnchor, "criterion" | "item" | "judgeId" | "inclusionProbability"> & {
  tuning: boolean;
};

const draw = { size: 100, seed: 1 };
const instructions =
  "Work out what the speaker wants before you score. Weigh what the reply does in its situation, not how long it is.";

/** `anchorRatings` reads on another connection, which cannot see a demo that is still being made. */
function demoAnchors(tx: Db, { sampleId, criterion }: Subject): Promise<DemoAnchor[]> {
  return tx.$queryRaw<DemoAnchor[]>`
    SELECT a."outputId", p."pairId", p."hash" || '/' || r."number" || '/' || o."sample" AS "key",
           EXISTS (SELECT FROM "TuningPair" t WHERE t."pairId" = p."pairId") AS "tuning", g.*
    FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "Run" r ON r."id" = o."runId"
      JOIN "PairRevision" p ON p."id" = o."revisionId",
    LATERAL (
      SELECT coalesce(array_agg("score") FILTER (WHERE "raterKind" = 'human'), '{}') AS "humans",
             min("score") FILTER (WHERE "raterKind" = 'judge') AS "original"
      FROM "Rating" WHERE "outputId" = o."id" AND "rubricId" = ${criterion.rubricId}::uuid HAVING count(*) > 0
    ) g
    WHERE a."sampleId" = ${sampleId}::uuid ORDER BY p."hash", r."number"`;
}

/** The verdicts that a worker would have stored, in bulk. A simulated model answers in memory, so a transaction may call it. */
async function simulateTrial(
  tx: Db,
  subject: Subject,
  { model }: Endpoint,
  settings: TrialSettings,
  calls: NewCall[],
): Promise<void> {
  if (calls.length === 0) return;
  const trial = await insertBareTrial(tx, subject, settings);
  const plan = await planTrial(tx, subject, trial);
  const outputs = await tx.output.findMany({
    where: { id: { in: calls.map(({ outputId }) => outputId) } },
    select: { id: true, text: true, revision: true },
  });
  const byId = new Map(outputs.map((output) => [output.id, output]));
  const rows = [];
  for (const call of calls) {
    const second = call.secondOutputId ? byId.get(call.secondOutputId) : null;
    const request = plan.request(found(byId.get(call.outputId)), second);
    const { status, verdict, text } = plan.columns(
      await simulatedVerdict(model, subject.criterion.name, request),
    );
    rows.push({ ...call, status, verdict, text });
  }
  await tx.$executeRaw`
    INSERT INTO "TrialCall" ("id", "trialId", "finishedAt", "outputId", "secondOutputId", "status", "verdict", "text")
    SELECT gen_random_uuid(), ${trial.id}::uuid, now(), "outputId", "secondOutputId", "status", "verdict", "text"
    FROM json_populate_recordset(NULL::"TrialCall", ${JSON.stringify(rows)}::json)`;
  await tx.trial.update({ where: { id: trial.id }, data: { status: "finished", finishedAt: new Date() } });
}

/** Takes the first criterion of a demo's sample through the workshop. */
export async function simulateWorkshop(tx: Db, projectId: string): Promise<void> {
  const { id: sampleId } = await tx.anchorSample.findFirstOrThrow({
    where: { projectId, project: { simulated: true } },
    orderBy: { number: "desc" },
  });
  await insertSplit(tx, { projectId, sampleId, share: 0.2, seed: draw.seed });
  const subject = found((await subjectsOf(tx, projectId, sampleId))[0]);
  const judge = await tx.endpoint.findUniqueOrThrow({ where: { id: found(subject.judges[0]).id } });
  const ask = (settings: TrialSettings, calls: NewCall[]) =>
    simulateTrial(tx, subject, judge, settings, calls);
  const judgeId = judge.id;

  const anchors = await demoAnchors(tx, subject);
  const tuning = anchors.filter((anchor) => anchor.tuning);
  const untouched = anchors.filter((anchor) => !anchor.tuning);
  const excess = ({ original, humans }: DemoAnchor): number => found(original) - meanScore(humans);
  const scored = tuning
    .filter(({ original, humans }) => original !== null && humans.length > 0)
    .sort((a, b) => excess(b) - excess(a));
  // The reply that the judge overrated most, and the one that it underrated most.
  const worst = scored.filter((_, index) => index === 0 || index === scored.length - 1);

  const instructed: DraftContent = { ...noGuidance, rubric: subject.criterion.rubric, instructions };
  const first = await insertDraft(tx, subject, instructed);
  await ask({ kind: "tuning", judgeId, draftId: first }, anchorCalls(tuning));

  const examples = [];
  for (const anchor of worst) examples.push(await exampleFrom(tx, anchor));
  const draftId = await insertDraft(tx, subject, { ...instructed, examples });
  const unseen = tuning.filter(({ pairId }) => !worst.some((example) => example.pairId === pairId));
  await ask({ kind: "tuning", judgeId, draftId }, anchorCalls(unseen));
  await ask({ kind: "untouched", judgeId, draftId }, anchorCalls(untouched));

  const scoredOnce = untouched.filter(({ original }) => original !== null);
  await ask({ kind: "askAgain", judgeId, seed: draw.seed }, askAgainCalls(scoredOnce, draw));
  await ask({ kind: "bothOrders", judgeId, seed: draw.seed }, await bothOrdersCalls(tx, subject, draw));
}
