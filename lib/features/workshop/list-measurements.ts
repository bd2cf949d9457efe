import type { UntouchedTrial } from "@/lib/domain/workshop-results";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { onSubject, requireSubject } from "./subject";
import { untouchedTrials } from "./untouched-trials";

export const listMeasurements = defineUseCase({
  permission: "project:manage",
  input: onSubject,
  async run({ project }, input): Promise<UntouchedTrial[]> {
    await requireSubject(db(), input);
    return (await untouchedTrials(project, input.sampleId)).filter(
      ({ criterion }) => criterion === input.criterion,
    );
  },
});
