import type { NextTask, TaskKind } from "@/lib/domain/task";
import { claimTask } from "@/lib/features/tasks/claim-task";
import { revealPair } from "@/lib/features/tasks/reveal-pair";
import { submitTask } from "@/lib/features/tasks/submit-task";
import { db } from "@/lib/server/runtime";
import type { Lab, Person } from "./people";

export type Leased = NonNullable<NextTask["task"]>;

export async function offer(
  { projectId }: Lab,
  person: Person,
  kind: TaskKind = "validate",
): Promise<Leased | null> {
  return (await claimTask(person, { projectId, kind })).task;
}

export async function lease(lab: Lab, person: Person, kind: TaskKind = "validate"): Promise<Leased> {
  const task = await offer(lab, person, kind);
  if (!task) throw new Error(`No ${kind} task was offered`);
  return task;
}

/** Answers a validate task. Unless told otherwise, it finds the key and sees nothing wrong. */
export async function vote(
  { projectId }: Lab,
  person: Person,
  { assignmentId }: Leased,
  { answer = 1, natural = true, halvesMatch = true } = {},
): Promise<NextTask> {
  await revealPair(person, { projectId, assignmentId, answer });
  const verdict = { kind: "validate", natural, halvesMatch, fault: natural ? null : "wording" } as const;
  return submitTask(person, { projectId, assignmentId, answer: verdict });
}

/** Scores every anchor that the person is offered, and returns all that they were sent. */
export async function scoreAnchors(
  { projectId }: Lab,
  person: Person,
  score: (reply: string) => number = () => 3,
): Promise<NextTask[]> {
  const sent = [await claimTask(person, { projectId, kind: "anchor" })];
  for (let { task } = sent[0]; task?.view.kind === "anchor"; { task } = sent[sent.length - 1]) {
    const { assignmentId, view } = task;
    const scores = view.criteria.map(({ name }) => ({ criterion: name, score: score(view.reply) }));
    sent.push(await submitTask(person, { projectId, assignmentId, answer: { kind: "anchor", scores } }));
  }
  return sent;
}

/** Stands in for the passing of time. */
export async function letLeaseRunOut({ assignmentId }: Leased): Promise<void> {
  await db().assignment.update({
    where: { id: assignmentId },
    data: { expiresAt: new Date(Date.now() - 60_000) },
  });
}
