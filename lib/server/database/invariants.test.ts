import { beforeAll, expect, test } from "vitest";
import { createDemoProject } from "@/lib/features/demo/create-demo-project";
import { owner } from "@/test/support/people";
import { db } from "../runtime";

// The demo puts rows in nearly every table, which row triggers need in order to fire.
beforeAll(async () => {
  await createDemoProject(await owner(), {});
  const { id: assignmentId } = await db().assignment.findFirstOrThrow();
  await db().adjudication.create({ data: { assignmentId, accept: true, comment: "" } });
});

const execute = (sql) => db().$executeRawUnsafe(sql);

const copyOfCall = (values) => `
  INSERT INTO "TrialCall" ("id", "trialId", "outputId", "secondOutputId", "status", "verdict")
  SELECT gen_random_uuid(), "trialId", "outputId", ${values} FROM "TrialCall" WHERE "secondOutputId" IS NOT NULL`;

test.for([
  ["AuditEvent", "action"],
  ["Rating", "score"],
  ["Vote", "natural"],
  ["Adjudication", "accept"],
  ["Verification", "fits"],
  ["Control", "fits"],
  ["RoundModel", "endpointId"],
  ["Rubric", "question"],
  ["Release", "hash"],
  ["ReleaseItem", "split"],
  ["RunRubric", "phenomena"],
  ["AnchorSample", "seed"],
  ["Anchor", "stratum"],
  ["PairRevision", "context"],
  ["TuningPair", "pairId"],
  ["TuningSplit", "seed"],
  ["Draft", "instructions"],
  ["DraftExample", "score"],
  ["Trial", "kind"],
  ["TrialCall", "verdict"],
])("a row of %s is never changed or deleted", async ([table, column]) => {
  await expect(execute(`UPDATE "${table}" SET "${column}" = "${column}"`)).rejects.toThrow(
    `UPDATE on ${table} is not allowed`,
  );
  await expect(execute(`DELETE FROM "${table}"`)).rejects.toThrow(`DELETE on ${table} is not allowed`);
});

test.for([
  ["overlap_is_exact", `UPDATE "Task" SET "taken" = "needed" + 1`],
  ["only_a_fool_is_confirmed", `UPDATE "Attempt" SET "confirmed" = true`],
  ["confidence_is_of_a_verdict", `UPDATE "Attempt" SET "confidence" = 1.5`],
  ["question_has_a_key", `UPDATE "Attempt" SET "answer" = NULL`],
  ["round_allows_a_try", `UPDATE "Round" SET "triesInAll" = 0`],
  ["decision_has_a_decider", `UPDATE "Pair" SET "decidedBy" = NULL`],
  ["link_is_not_overused", `UPDATE "AccessLink" SET "uses" = "maxUses" + 1`],
  ["only_a_whole_reply_has_a_verdict", copyOfCall(`NULL, 'cutOff', 3`)],
  ["verdict_is_a_score_or_a_position", copyOfCall(`"secondOutputId", 'complete', 3`)],
  ["two_replies_differ", copyOfCall(`"outputId", 'complete', 1`)],
])("the database itself holds that %s", async ([constraint, sql]) => {
  await expect(execute(sql)).rejects.toThrow(constraint);
});

test("a time is the same moment to the app and to the database", async () => {
  const resetsAt = new Date("2030-01-01T00:00:00Z");
  await db().rateLimit.create({ data: { key: "time", count: 0, resetsAt } });
  const rows = await db()
    .$queryRaw`SELECT "resetsAt", extract(epoch FROM "resetsAt")::float8 * 1000 AS "ms" FROM "RateLimit"`;
  expect(rows).toEqual([{ resetsAt, ms: resetsAt.getTime() }]);
});
