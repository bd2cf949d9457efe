import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type Participation, participationOf } from "./get-participation";
import { participantOf } from "./participant-of";

/** Ends the person's part and gives the completion code, once there is nothing that they could still do. */
export const finishCampaign = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run({ user, project }): Promise<Participation> {
    const taking = await participantOf(db(), project.id, user.id);
    if (!taking) throw invalidField("projectId", message("participation.inNone"));
    const before = await participationOf(project, taking);
    if ("completion" in before.step) return before;
    if (before.step.name !== "work" || !before.step.canFinish) {
      throw new AppError("conflict", message("participation.workLeft"));
    }
    const finished = await db().participant.update({
      where: { id: taking.id },
      data: { finishedAt: new Date() },
    });
    return participationOf(project, { ...taking, ...finished });
  },
});
