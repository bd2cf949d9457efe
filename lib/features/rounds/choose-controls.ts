import type { RoundMode } from "@/lib/domain/round";
import type { Attempt, PairRevision, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { type Candidate, controlCandidates } from "./control-candidates";

export type Fool = Pick<Attempt, "id" | "writerId"> & { revision: PairRevision };

/** `taskId` is set where the control is already in use. */
export type Choice = { fool: Fool; control: Candidate; taskId: string | null };

type Use = { hash: string; taskId: string; free: number; closedTo: string[]; removed: boolean };

/** Enough to find one that is new and unseen, without weighing every pair of a large project. */
const sampleSize = 40;

function firstLowest<T>(items: T[], ranks: (item: T) => number[]): T | undefined {
  const ranked = items.map((item) => ({ item, rank: ranks(item) }));
  const order = (a: number[], b: number[]): number =>
    a.map((value, index) => value - (b[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
  return ranked.sort((a, b) => order(a.rank, b.rank))[0]?.item;
}

/** One control for each fool, in its language: first of all, one that enough people have not seen. */
export async function chooseControls(
  tx: Db,
  project: Project,
  mode: RoundMode,
  fools: Fool[],
): Promise<Choice[]> {
  let candidates = await controlCandidates(tx, {
    projectId: project.id,
    mode,
    languages: [...new Set(fools.map(({ revision }) => revision.language))],
    count: sampleSize + 2 * fools.length,
  });
  const inUse = await tx.$queryRaw<Use[]>`
    SELECT c."hash", c."taskId", t."needed" - t."taken" AS "free",
           EXISTS (SELECT FROM "ItemReport" WHERE "taskId" = t."id" AND "upheld") AS "removed",
           t."barred"::text[] || ARRAY(SELECT "userId"::text FROM "Assignment" WHERE "taskId" = t."id") AS "closedTo"
    FROM "Control" c JOIN "Task" t ON t."id" = c."taskId" WHERE c."hash" = ANY (${candidates.map(({ hash }) => hash)})`;
  const uses = new Map(inUse.map((use) => [use.hash, use]));
  candidates = candidates.filter(({ hash }) => !uses.get(hash)?.removed);
  const annotators = await tx.membership.findMany({
    where: { projectId: project.id, role: "annotator", removedAt: null },
    select: { userId: true },
  });

  return fools.flatMap((fool) => {
    const { language, id: revisionId } = fool.revision;
    const control = firstLowest(
      candidates.filter((candidate) => candidate.language === language),
      (candidate) => {
        const use = uses.get(candidate.hash);
        const closed = new Set([fool.writerId, ...candidate.seenBy, ...(use?.closedTo ?? [])]);
        const takers = annotators.filter(({ userId }) => !closed.has(userId)).length - (use?.free ?? 0);
        return [
          -Math.min(takers, project.reviewers),
          Number(use !== undefined),
          Number(candidate.revisionId === revisionId),
        ];
      },
    );
    if (!control) return [];
    candidates = candidates.filter(({ hash }) => hash !== control.hash);
    return [{ fool, control, taskId: uses.get(control.hash)?.taskId ?? null }];
  });
}
