import { z } from "zod";
import { draftInput } from "@/lib/domain/draft";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { insertDraft } from "./drafts";
import { anchorCalls } from "./insert-trial";
import { examplePairs, resolveExamples } from "./resolve-examples";
import { sideAnchors } from "./side-anchors";
import { startTrial } from "./start-trial";
import { onSubject, requireSubject } from "./subject";

/** Saves a draft, and asks a judge about the tuning anchors under it. */
export const tryDraft = defineUseCase({
  permission: "project:manage",
  input: onSubject.extend({ judgeId: z.uuid(), ...draftInput.shape }),
  async run(access, input): Promise<{ trialId: string }> {
    const { sampleId, judgeId, rubric, instructions } = input;
    const subject = await requireSubject(db(), input);
    if (!(await db().tuningSplit.findUnique({ where: { sampleId } }))) {
      throw new AppError("conflict", message("errors.splitNeeded"));
    }
    const tuning = await sideAnchors(sampleId, "tuning", input.criterion);
    const examples = await resolveExamples(subject, tuning, input.examples);
    const shown = await examplePairs(db(), examples);
    const anchors = tuning.filter(({ pairId }) => !shown.has(pairId));
    if (!anchors.some(({ humans }) => humans.length > 0)) {
      throw new AppError("conflict", message("errors.nothingToTry", { side: "tuning" }));
    }
    return startTrial(access, subject, anchorCalls(anchors), async (tx) => ({
      kind: "tuning",
      judgeId,
      draftId: await insertDraft(tx, subject, { rubric, instructions, examples }),
    }));
  },
});
