import { defaultRules } from "@/lib/domain/quality/rules";
import { type Given, isStreak, streakLength } from "@/lib/domain/quality/streak";
import { lengthInWords, textOf } from "@/lib/domain/quality/words";
import { type Message, message } from "@/lib/messages/message";
import type { FlagKind } from "@/lib/server/generated/client";
import { Prisma } from "@/lib/server/generated/client";
import { queryPrepared } from "@/lib/server/prepared";
import type { Db } from "@/lib/server/runtime";
import type { LockedWork } from "../tasks/lock-work";

type Timed = LockedWork & { milliseconds: number };
type Sign = { kind: FlagKind; evidence: Message };

function tooFast({ task, milliseconds, wordsPerMinute }: Timed): Sign[] {
  const { kind, revision } = task;
  if (!revision) return [];
  const whole = kind === "validate" || kind === "adjudicate";
  const words = Math.round(lengthInWords(whole ? textOf(revision) : revision.context));
  if (milliseconds >= (60_000 * words) / (wordsPerMinute ?? defaultRules.wordsPerMinute)) return [];
  return [
    {
      kind: "tooFast",
      evidence: message("quality.evidence.readFast", { words, seconds: milliseconds / 1000 }),
    },
  ];
}

type Recent = { option: number | null; key: number | null; yes: boolean; wrong: boolean; flagged: boolean };

/** A verdict is wrong where it missed gold, or where two others agreed on the opposite. */
async function sameAnswer(tx: Db, { task, userId }: Timed): Promise<Sign[]> {
  if (task.kind !== "validate" && task.kind !== "verify") return [];
  const recent = await queryPrepared<Recent>(
    tx,
    Prisma.sql`
    SELECT a."blindAnswer" AS "option", r."answer" AS "key", said."yes",
      coalesce(NOT a."correct", (
        SELECT count(*) >= 2 FROM "Assignment" o
          LEFT JOIN "Vote" v ON v."assignmentId" = o."id" LEFT JOIN "Verification" f ON f."assignmentId" = o."id"
        WHERE o."taskId" = a."taskId" AND o."counted"
          AND coalesce(v."natural" AND v."halvesMatch" IS NOT FALSE, f."fits") <> said."yes")) AS "wrong",
      EXISTS (SELECT FROM "Flag" WHERE "assignmentId" = a."id" AND "kind" = 'sameAnswer') AS "flagged"
    FROM (SELECT a.*, t."revisionId" FROM "Assignment" a, LATERAL (SELECT * FROM "Task" WHERE "id" = a."taskId" OFFSET 0) t
          WHERE a."userId" = ${userId}::uuid AND a."state" = 'submitted'
            AND t."projectId" = ${task.projectId}::uuid AND t."kind" = ${task.kind}::"TaskKind"
          ORDER BY a."submittedAt" DESC LIMIT ${streakLength}) a
      CROSS JOIN LATERAL (SELECT "answer" FROM "PairRevision" WHERE "id" = a."revisionId" OFFSET 0) r,
      LATERAL (SELECT coalesce(
        (SELECT "natural" AND "halvesMatch" IS NOT FALSE FROM "Vote" WHERE "assignmentId" = a."id"),
        (SELECT "fits" FROM "Verification" WHERE "assignmentId" = a."id")) AS "yes") said`,
  );
  if (recent.some(({ flagged }) => flagged)) return [];
  const options = recent.flatMap(({ option, key }): Given[] =>
    option === null ? [] : [{ answer: option, wrong: option !== key }],
  );
  const verdicts = recent.flatMap(({ yes, wrong }): Given[] =>
    yes === null ? [] : [{ answer: yes, wrong }],
  );
  const key = isStreak(options) ? "sameOption" : isStreak(verdicts) && "sameVerdict";
  return key
    ? [{ kind: "sameAnswer", evidence: message(`quality.evidence.${key}`, { count: streakLength }) }]
    : [];
}

/** Looks at an answer that has just been stored, and returns whether it raised any flag. */
export async function flagAnswer(tx: Db, work: Timed): Promise<boolean> {
  const signs = [...tooFast(work), ...(await sameAnswer(tx, work))];
  if (signs.length === 0) return false;
  const on = { projectId: work.task.projectId, userId: work.userId, assignmentId: work.id };
  await tx.flag.createMany({ data: signs.map((sign) => ({ ...on, ...sign })) });
  return true;
}
