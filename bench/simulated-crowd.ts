// Simulated annotators for the benchmarks of load. They are stored directly, since hashing their passwords is not what is measured.

import { randomUUID } from "node:crypto";
import { encode } from "next-auth/jwt";
import type { Role } from "@/lib/domain/permissions";
import type { NextTask } from "@/lib/domain/task";
import { db } from "@/lib/server/runtime";
import { sessionSecret } from "@/lib/server/sessions";
import type { Call } from "./api-client";

export async function cookieOf({
  userId,
  sessionVersion,
}: {
  userId: string;
  sessionVersion: number;
}): Promise<string> {
  return `next-auth.session-token=${await encode({ token: { sub: userId, sessionVersion }, secret: sessionSecret() })}`;
}

export async function addMembers(
  projectId: string,
  count: number,
  role: Role = "annotator",
): Promise<{ userId: string; cookie: string }[]> {
  const users = await db().user.createManyAndReturn({
    data: Array.from({ length: count }, (_, n) => ({
      name: `Simulated ${role} ${n}`,
      email: `${randomUUID()}@simulated.invalid`,
    })),
  });
  await db().membership.createMany({ data: users.map(({ id }) => ({ projectId, userId: id, role })) });
  return Promise.all(
    users.map(async ({ id: userId, sessionVersion }) => ({
      userId,
      cookie: await cookieOf({ userId, sessionVersion }),
    })),
  );
}

export type GoldAnswer = { key: number; good: boolean };

/** By each gold pair's context and question, so that the crowd is not paused for missing it. */
export async function goldAnswers(): Promise<Map<string, GoldAnswer>> {
  const gold = await db().gold.findMany({ include: { revision: true } });
  return new Map(
    gold.map(({ good, revision: r }) => [
      r.context + r.prompt_for_understanding,
      { key: r.answer ?? 0, good },
    ]),
  );
}

/** The two requests of one validation, as the browser makes them. The second stores the verdict and gets the next task. */
export function validation(
  call: Call,
  projectId: string,
  { task }: NextTask,
  gold = new Map<string, GoldAnswer>(),
): { reveal: () => Promise<unknown>; submit: () => Promise<NextTask> } {
  if (!task) throw new Error("The tasks have run out.");
  const ids = { projectId, assignmentId: task.assignmentId };
  const { context, prompt, options } =
    task.view.kind === "validate" ? task.view.question : { context: "", prompt: "", options: [] };
  const { key, good } = gold.get(context + prompt) ?? { key: keyIn(options), good: true };
  const answer = {
    kind: "validate",
    natural: good,
    halvesMatch: true,
    fault: good ? null : "wording",
  } as const;
  return {
    reveal: () =>
      call("POST /projects/{projectId}/assignments/{assignmentId}/reveal", { ...ids, answer: key }),
    submit: () =>
      call("POST /projects/{projectId}/assignments/{assignmentId}/submit", { ...ids, answer, ahead: true }),
  };
}

export const firstTasks = (call: Call, projectId: string): Promise<NextTask> =>
  call("POST /projects/{projectId}/assignments", { projectId, kind: "validate", ahead: true });

/** Every simulated annotator chooses alike: the first option in the order of the alphabet. */
export const keyIn = (options: string[]): number => options.indexOf(options.toSorted()[0] ?? "");
