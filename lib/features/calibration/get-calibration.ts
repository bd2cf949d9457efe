import { z } from "zod";
import { statisticsIn } from "@/lib/server/off-thread";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import type { Agreement } from "@/lib/stats/agreement";
import { trust } from "@/lib/stats/trust";
import { type ReleaseRow, summariseReleases } from "../releases/summarise-releases";
import type * as jobs from "./calibration.thread";
import { type RatingSource, ratingsJson, requireSource } from "./rating-sources";

export type CalibrationRow = Agreement & { trust: ReturnType<typeof trust> };

export type Calibration = {
  simulated: boolean;
  source: RatingSource;
  /** Null for imported ratings. */
  release: ReleaseRow | null;
  trustBar: number;
  criteria: CalibrationRow[];
};

export const getCalibration = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sourceId: z.uuid() }),
  async run({ project: { simulated, trustBar } }, { projectId, sourceId }): Promise<Calibration> {
    const source = await requireSource(projectId, sourceId);
    const rows = await statisticsIn<typeof jobs>("calibration")("agreementOf", {
      ratingsJson: await ratingsJson(source),
      scale: source.scale,
    });
    const [release = null] =
      source.kind === "sample" ? await summariseReleases(projectId, source.sample.releaseId) : [];
    const criteria = rows.map((row) => ({ ...row, trust: trust(row.spearman, trustBar) }));
    return { simulated, source, release, trustBar, criteria };
  },
});
