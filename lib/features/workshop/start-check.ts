import { z } from "zod";
import { seed } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { AppError, invalidField } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { askAgainCalls, bothOrdersCalls } from "./check-calls";
import { sideAnchors } from "./side-anchors";
import { startTrial } from "./start-trial";
import { onSubject, requireSubject } from "./subject";

const nothingToAsk = { askAgain: "errors.nothingToAskAgain", bothOrders: "errors.nothingToOrder" } as const;

/** Asks an original judge again, or in both orders. Neither needs a split or a person's score. */
export const startCheck = defineUseCase({
  permission: "project:manage",
  input: onSubject.extend({
    kind: z.enum(["askAgain", "bothOrders"]),
    judgeId: z.uuid(),
    size: z.int().min(1).max(10_000).default(100),
    seed: seed.default(1),
  }),
  async run(access, input): Promise<{ trialId: string }> {
    const { sampleId, criterion, kind, judgeId } = input;
    const subject = await requireSubject(db(), input);
    if (!subject.judges.some(({ id }) => id === judgeId)) {
      throw invalidField("judgeId", message("errors.notOriginalJudge"));
    }
    const scoredOnce = async () =>
      (await sideAnchors(sampleId, "untouched", criterion)).filter(
        (anchor) => anchor.judgeId === judgeId && anchor.original !== null,
      );
    const calls =
      kind === "askAgain"
        ? askAgainCalls(await scoredOnce(), input)
        : await bothOrdersCalls(db(), subject, input);
    if (calls.length === 0) throw new AppError("conflict", message(nothingToAsk[kind]));
    return startTrial(access, subject, calls, async () => ({ kind, judgeId, seed: input.seed }));
  },
});
