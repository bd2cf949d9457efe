import type { JudgeCheck } from "@/lib/domain/workshop-results";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { judgeChecks } from "./judge-checks";
import { type Judge, onSubject, requireSubject } from "./subject";
import { summariseTrials, type TrialRow } from "./summarise-trials";

export type JudgeChecksView = {
  judges: Judge[];
  results: JudgeCheck[];
  /** Newest first, the unfinished too. */
  trials: TrialRow[];
};

export const getJudgeChecks = defineUseCase({
  permission: "project:manage",
  input: onSubject,
  async run(_, input): Promise<JudgeChecksView> {
    const { projectId, sampleId, criterion, judges } = await requireSubject(db(), input);
    // Read first, so that a check which ends meanwhile is never shown as finished without its result.
    const trials = (await summariseTrials(projectId, sampleId)).filter(
      ({ rubricId, draftId }) => rubricId === criterion.rubricId && draftId === null,
    );
    return { judges, trials, results: await judgeChecks(projectId, sampleId, criterion.name) };
  },
});
