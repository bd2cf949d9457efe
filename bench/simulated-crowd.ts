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

/** The two requests of one validation, as the browser makes them. The second stores the verdict and gets the next task. */
export function validation(
  call: Call,
  projectId: string,
  { task }: NextTask,
): { reveal: () => Promise<unknown>; submit: () => Promise<NextTask> } {
  if (!task) throw new Error("The tasks have run out.");
  const ids = { projectId, assignmentId: task.assignmentId };
  const answer = { kind: "validate", natural: true, halvesMatch: true } as const;
  const key = task.view.kind === "validate" ? keyIn(task.view.question.options) : 0;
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
