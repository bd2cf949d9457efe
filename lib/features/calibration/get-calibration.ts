import { notFound } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { keepingFigures } from "@/lib/server/last-figures";
import { defineUseCase } from "@/lib/server/use-case";
import { type ReleaseRow, summariseReleases } from "../releases/summarise-releases";
import type { Figures } from "./calibration.thread";
import { type CalibrationView, calibrate, criterionView, jobFor } from "./calibration-view";
import { namesOfRaters } from "./names-of-raters";
import type { RatingSource } from "./rating-sources";

export type Calibration = Figures & {
  simulated: boolean;
  source: RatingSource;
  /** Null for imported ratings. */
  release: ReleaseRow | null;
  trustBar: number;
  /** The names of the people whom the figures know by id. */
  names: Record<string, string>;
  valuesOnly: boolean;
};

export async function calibrationOf(project: Project, view: CalibrationView): Promise<Calibration> {
  const { source, job } = await jobFor(project, view);
  const [figures, names, [release = null]] = await Promise.all([
    calibrate("figuresOf", job),
    namesOfRaters(job.packed),
    source.kind === "sample" ? summariseReleases(project.id, source.sample.releaseId) : [],
  ]);
  if (view.judge !== undefined && !figures.choices.judges.includes(view.judge)) throw notFound();
  const { simulated, trustBar } = project;
  return { simulated, source, release, trustBar, names, valuesOnly: view.valuesOnly ?? false, ...figures };
}

/** Figures under another bar are no stand-in, even for a moment. */
export function calibrationKey(
  { id, trustBar }: Project,
  { sourceId, judge, phenomenon, language, system }: CalibrationView,
): string {
  return JSON.stringify([id, trustBar, sourceId, judge, phenomenon, language, system]);
}

/** Only whole figures for every criterion are kept. */
export function keptCalibration(project: Project, view: CalibrationView): Promise<Calibration> {
  const work = (): Promise<Calibration> => calibrationOf(project, view);
  return view.valuesOnly || view.criterion ? work() : keepingFigures(calibrationKey(project, view), work);
}

/** How far one judge can be trusted, on each criterion or on the one named. */
export const getCalibration = defineUseCase({
  permission: "project:manage",
  input: criterionView.partial({ criterion: true }),
  run: ({ project }, view): Promise<Calibration> => keptCalibration(project, view),
});
