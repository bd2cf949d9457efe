import type { TaskAnswer, TaskKind, TaskView } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import type { Assignment, PairRevision, Project, Task } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

type Revision = Omit<PairRevision, "fingerprint" | "createdAt">;

/** Only a conversation or a comparison, which are anchors, has no revision. */
export type Work = Assignment & { task: Task & { revision: Revision | null } };

export const workInclude = { task: { include: { revision: true } } } as const;

/** The columns of a `Work`, for assignment `a` and its task `t`. */
export const workColumns = `a.*, to_jsonb(t) || jsonb_build_object('barred', coalesce(t."barred", '{}'), 'revision',
  (SELECT to_jsonb(r) - 'fingerprint' - 'createdAt' FROM "PairRevision" r WHERE r."id" = t."revisionId")) AS "task"`;

/** A check constraint gives every task but an anchor a revision. */
export const revisionOf = ({ revision }: Work["task"]): Revision => found(revision);

/** What differs between kinds of task. Leases, overlap and repeats are the same for all. */
export type KindRules<Kind extends TaskKind> = {
  /** `arrival` finishes the oldest first. `personal` is a random order of each person's own. */
  order: "arrival" | "personal";
  view(tx: Db, work: Work): Promise<Extract<TaskView, { kind: Kind }>>;
  store(tx: Db, work: Work, answer: Extract<TaskAnswer, { kind: Kind }>): Promise<void>;
  /** Called, with the task locked, when it has all the answers that it asked for. */
  settle(tx: Db, task: Work["task"], project: Project): Promise<"close" | "askAnother">;
  /**
   * Withdraws what `settle` decided, because the answers that count have changed, and returns how
   * many people are asked first. Null where somebody else has decided since: that stands.
   */
  reopen(tx: Db, task: Work["task"], project: Project): Promise<number | null>;
};

/** Whoever is or was an admin could have looked up the system and the judge's word. */
export async function isBlind(tx: Db, { userId, task: { projectId } }: Work): Promise<boolean> {
  return (await tx.membership.count({ where: { projectId, userId, role: "admin" } })) === 0;
}
