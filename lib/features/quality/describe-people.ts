import type { RuleName } from "@/lib/domain/quality/rules";
import type { Prisma, StandingState } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import { controlVerdicts } from "../rounds/control-verdicts";
import type * as jobs from "./quality.thread";
import { type PersonTally, tally } from "./tally";

const onThread = statisticsIn<typeof jobs>("quality");

export type PersonQuality = PersonTally & {
  name: string;
  state: StandingState;
  rule: RuleName | null;
  note: string;
  /** Their verdicts on the controls of adversarial rounds. */
  controls: number;
  controlsRight: number;
  /** Null for someone who has validated nothing. */
  validator: jobs.Validator | null;
};

/** A rejected person's votes are read too: they are the evidence against them, and the model weighs them itself. */
function readVotes(projectId: string): Promise<jobs.SoundVote[]> {
  return db().$queryRaw<jobs.SoundVote[]>`
    SELECT t."position"::text AS "item", a."userId" AS "rater", g."good" AS "truth",
      v."natural" AND v."halvesMatch" IS NOT FALSE AND a."blindAnswer" IS NOT DISTINCT FROM r."answer" AS "yes"
    FROM "Task" t JOIN "Assignment" a ON a."taskId" = t."id" JOIN "Vote" v ON v."assignmentId" = a."id"
      JOIN "PairRevision" r ON r."id" = t."revisionId" LEFT JOIN "Gold" g ON g."id" = t."goldId"
    WHERE t."projectId" = ${projectId}::uuid AND t."kind" = 'validate' AND a."state" = 'submitted'
      AND (g."id" IS NULL OR (g."use" = 'hidden' AND g."retiredAt" IS NULL))
    ORDER BY t."position", a."userId"`;
}

/** People who were ever annotators or linguists in the project. */
export function workersOf(projectId: string): Prisma.UserWhereInput {
  return { memberships: { some: { projectId, role: { not: "admin" } } } };
}

export async function describePeople(
  projectId: string,
  people: { id: string; name: string }[],
): Promise<PersonQuality[]> {
  const ids = people.map(({ id }) => id);
  const tallies = await tally(db(), projectId, ids);
  const standings = await db().standing.findMany({ where: { projectId, userId: { in: ids } } });
  const validators = await onThread("validatorsOf", await readVotes(projectId));
  const verdicts = groupBy(await controlVerdicts(db(), projectId), ({ userId }) => userId);
  return people.flatMap(({ id, name }) => {
    const counts = tallies.find(({ userId }) => userId === id);
    const { state = "active", rule = null, note = "" } = standings.find(({ userId }) => userId === id) ?? {};
    const validator = validators.get(id) ?? null;
    const theirs = verdicts.get(id) ?? [];
    const controls = {
      controls: theirs.length,
      controlsRight: theirs.filter(({ correct }) => correct).length,
    };
    return counts
      ? { ...counts, ...controls, name, state, rule: rule as RuleName | null, note, validator }
      : [];
  });
}
