// What a large dashboard opens on. Each is null for a small one, and where none have been worked out yet.
import { z } from "zod";
import { type Dated, lastFigures } from "@/lib/server/last-figures";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { sourceView } from "../calibration/calibration-view";
import { type Calibration, calibrationKey } from "../calibration/get-calibration";
import { type Gap, gapKey } from "../gap/get-gap";
import { isLarge, large } from "./large";

export const getLastCalibration = defineUseCase({
  permission: "project:manage",
  input: sourceView,
  async run({ project }, view): Promise<Dated<Calibration> | null> {
    const last = await lastFigures<Calibration>(calibrationKey(project, view));
    return last && isLarge(last.figures) ? last : null;
  },
});

export const getLastGap = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ runId: z.uuid() }),
  async run({ project }, { runId }): Promise<Dated<Gap> | null> {
    const last = await lastFigures<Gap>(gapKey(project, runId));
    return last && last.figures.release.pairs > large.pairs ? last : null;
  },
});
