import { z } from "zod";
import { flag } from "@/lib/domain/upload";
import type { Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { inProject } from "@/lib/server/use-case";
import type * as jobs from "./calibration.thread";
import { type RatingSource, requireSource } from "./rating-sources";
import { readRatingsOf } from "./read-ratings-of";

const name = z.string().min(1).max(1000);

/** Which of a source's ratings to look at. */
export const sourceView = inProject.extend({
  sourceId: z.uuid(),
  /** Left out, it is the first by name. */
  judge: name.optional(),
  phenomenon: name.optional(),
  language: name.optional(),
  system: name.optional(),
  /** Gives the values at once, without the intervals that need a bootstrap. */
  valuesOnly: flag,
});

export const criterionView = sourceView.extend({
  criterion: name,
  /** Left out for imported ratings that name no version. */
  rubricVersion: name.optional(),
});

export type CalibrationView = jobs.View & { sourceId: string; valuesOnly?: boolean };

export const calibrate = statisticsIn<typeof jobs>("calibration");

export async function jobFor(
  project: Project,
  input: CalibrationView,
): Promise<{ source: RatingSource; job: jobs.Job }> {
  const { sourceId, valuesOnly, judge, criterion, rubricVersion, phenomenon, language, system } = input;
  const source = await requireSource(project.id, sourceId);
  const view = { judge, criterion, rubricVersion, phenomenon, language, system };
  const options = { scale: source.scale, bar: project.trustBar, resamples: valuesOnly ? 0 : undefined };
  return { source, job: { packed: await readRatingsOf(source), view, options } };
}
