import { z } from "zod";
import { message } from "@/lib/messages/message";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { findDrafts } from "./drafts";
import { anchorCalls } from "./insert-trial";
import { sideAnchors } from "./side-anchors";
import { startTrial } from "./start-trial";
import { requireSubject } from "./subject";

/** Asks a judge about the untouched anchors under a draft. Every such look is counted and reported. */
export const measureDraft = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ draftId: z.uuid(), judgeId: z.uuid() }),
  async run(access, { projectId, draftId, judgeId }): Promise<{ trialId: string }> {
    const [draft] = await findDrafts(db(), { id: draftId, criterion: { projectId } });
    const { sampleId, criterion } = found(draft);
    const subject = await requireSubject(db(), { projectId, sampleId, criterion });
    const anchors = await sideAnchors(sampleId, "untouched", criterion);
    if (!anchors.some(({ humans }) => humans.length > 0)) {
      throw new AppError("conflict", message("errors.nothingToTry", { side: "untouched" }));
    }
    return startTrial(access, subject, anchorCalls(anchors), async () => ({
      kind: "untouched",
      judgeId,
      draftId,
    }));
  },
});
