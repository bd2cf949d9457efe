import { majority } from "@/lib/domain/majority";
import { validationPosition } from "@/lib/domain/validation-position";
import { found } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";

export type PeoplesDecision = {
  accepted: boolean;
  by: "validators" | "linguist";
  at: Date;
  /** The validators whose votes count. */
  voters: string[];
};

const include = {
  revision: { select: { answer: true } },
  assignments: {
    where: { counted: true },
    include: { vote: true, adjudication: true },
    orderBy: { submittedAt: "asc" },
  },
} as const;

type ReviewTask = Prisma.TaskGetPayload<{ include: typeof include }>;

function decisionOf(tasks: ReviewTask[]): PeoplesDecision | null {
  const validation = tasks.find(({ kind }) => kind === "validate");
  if (!validation) return null;
  const { assignments, revision, needed } = validation;
  const voters = assignments.map(({ userId }) => userId);
  const referrals = tasks.filter(({ kind }) => kind === "adjudicate");
  const [ruling] = referrals.flatMap((task) => task.assignments);
  if (ruling?.adjudication && ruling.submittedAt) {
    return { accepted: ruling.adjudication.accept, by: "linguist", at: ruling.submittedAt, voters };
  }
  const at = assignments.at(-1)?.submittedAt;
  if (!at || validation.open || assignments.length < needed || referrals.some(({ open }) => open))
    return null;
  const positions = assignments.flatMap(({ vote, blindAnswer }) =>
    vote ? validationPosition({ ...vote, answer: blindAnswer }, found(revision).answer) : [],
  );
  const standing = majority(positions, positions.length);
  if (standing.outcome !== "decided") return null;
  return { accepted: standing.position === "sound", by: "validators", at, voters };
}

/**
 * What the answers that now count make of each revision. Unlike a pair's status, this outlasts an
 * admin's overruling and a later edit. A revision that people have not decided is absent.
 */
export async function peoplesDecisions(tx: Db, revisionIds: string[]): Promise<Map<string, PeoplesDecision>> {
  const tasks = await tx.task.findMany({
    where: { revisionId: { in: revisionIds }, kind: { in: ["validate", "adjudicate"] } },
    include,
    orderBy: { position: "asc" },
  });
  const decisions = new Map<string, PeoplesDecision>();
  for (const [revisionId, ofRevision] of groupBy(tasks, (task) => found(task.revisionId))) {
    const decision = decisionOf(ofRevision);
    if (decision) decisions.set(revisionId, decision);
  }
  return decisions;
}
