import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { endLeases } from "./end-leases";

/** For a person who leaves: others can have these tasks at once. An answer sent later is still kept. */
export const releaseTasks = defineUseCase({
  permission: "project:view",
  input: inProject.extend({ assignmentIds: z.array(z.uuid()).max(10) }),
  run: ({ user }, { projectId, assignmentIds }): Promise<void> =>
    endLeases(db(), user.id, {
      projectId,
      assignments: { some: { id: { in: assignmentIds }, userId: user.id } },
    }),
});
