// Whatever is exported here runs off the web server's event loop.

import type { Page, Paging } from "@/lib/domain/paging";
import { pageOfAll } from "@/lib/domain/paging";
import type { Rating } from "@/lib/domain/rating";
import { type CalibrationOptions, calibration, calibrationBy, type SliceRow } from "@/lib/stats/calibration";
import {
  type Disagreement,
  disagreements,
  type ScoreCell,
  type ScorePoint,
  scorePoints,
} from "@/lib/stats/disagreements";
import type { Estimate } from "@/lib/stats/estimate";
import { judgeSpearman } from "@/lib/stats/judge-agreement";
import { compared, type Panel, panels, raters } from "@/lib/stats/panels";
import { type RaterProfile, raterProfiles } from "@/lib/stats/rater-profiles";
import {
  type Facet,
  facets,
  inSlice,
  panelsBy,
  type Slice,
  valuesOf,
  variedFacets,
} from "@/lib/stats/slices";
import { trust } from "@/lib/stats/trust";
import { type PackedRatings, unpack } from "./packed-ratings";

/** Without a judge, the first by name is taken. Without a criterion, all are. */
export type View = Slice & { judge?: string; criterion?: string; rubricVersion?: string };
export type Job = { packed: PackedRatings; view: View; options: CalibrationOptions };

/** What there is to choose from, and the judge that was taken. */
export type Choices = Record<Facet, string[]> & { judges: string[] };

function select({ packed, view }: Job): {
  all: Rating[];
  ratings: Rating[];
  judges: string[];
  judge: string | null;
} {
  const all = unpack(packed);
  const judges = raters(all, "judge");
  const judge = view.judge ?? judges[0] ?? null;
  const ratings = inSlice(all, view).filter(
    ({ rater, raterKind, criterion, rubricVersion }) =>
      (raterKind === "human" || rater === judge) &&
      (view.criterion === undefined ||
        (criterion === view.criterion && rubricVersion === (view.rubricVersion ?? null))),
  );
  return { all, ratings, judges, judge };
}

function onePanel(job: Job): { panel: Panel | undefined; judge: string | null } {
  const { ratings, judge } = select(job);
  const [panel] = panels(ratings);
  return { panel, judge: panel?.judges.length ? judge : null };
}

export type Figures = ReturnType<typeof calibration> & {
  judge: string | null;
  choices: Choices;
  weighted: boolean;
};

export function figuresOf(job: Job): Figures {
  const { all, ratings, judges, judge } = select(job);
  const [phenomenon = [], language = [], system = []] = facets.map((facet) => valuesOf(all, facet));
  const chances = new Set(
    ratings.filter(({ raterKind }) => raterKind === "human").map((row) => row.inclusionProbability),
  );
  return {
    ...calibration(ratings, job.options),
    judge,
    choices: { judges, phenomenon, language, system },
    weighted: chances.size > 1,
  };
}

export function slicesOf(job: Job): SliceRow[] {
  const { ratings } = select(job);
  return calibrationBy(ratings, variedFacets(ratings), job.options);
}

export type SliceSpearman = Pick<
  SliceRow,
  "facet" | "value" | "criterion" | "rubricVersion" | "n" | "spearman"
>;

/** Of each slice, only the figure that trust rests on. */
export function sliceSpearmansOf(job: Job): SliceSpearman[] {
  const { ratings, judge } = select(job);
  if (judge === null) return [];
  return panelsBy(ratings, variedFacets(ratings)).map(
    ({ outputs, facet, value, criterion, rubricVersion }) => ({
      facet,
      value,
      criterion,
      rubricVersion,
      n: compared(outputs, judge).length,
      spearman: judgeSpearman(outputs, judge, job.options),
    }),
  );
}

export function ratersOf(job: Job): RaterProfile[] {
  const { panel, judge } = onePanel(job);
  return panel ? raterProfiles(panel, judge, job.options) : [];
}

export function disagreementsOf(
  job: Job & { cell: ScoreCell; paging: Paging },
): Page<Disagreement> & { points: ScorePoint[] } {
  const { panel, judge } = onePanel(job);
  const outputs = panel?.outputs ?? [];
  const rows = disagreements(outputs, judge, job.cell, job.options.scale);

  return {
    ...pageOfAll(rows, job.paging),
    points: scorePoints(outputs, judge),
  };
}

export type AnchorScores = {
  spearmans: { criterion: string; spearman: Estimate; n: number; untrustedIn: string[] }[];
  anchors: { outputId: string; inclusionProbability: number; scores: Record<string, number> }[];
};

/** One judge's correlations over a whole sample, and the human scores of all its anchors. */
export function anchorScoresOf({
  packed,
  judge,
  bar,
}: {
  packed: PackedRatings;
  judge: string;
  bar: number;
}): AnchorScores {
  const ratings = unpack(packed);
  const all = panels(ratings);
  const slices = panelsBy(ratings, ["phenomenon"]);
  // Most slices are settled by their value alone, which spares them a bootstrap.
  const isUntrusted = ({ outputs }: Panel): boolean =>
    (judgeSpearman(outputs, judge, { resamples: 0 }).value ?? 1) < bar &&
    trust(judgeSpearman(outputs, judge, {}), bar) === "untrusted";
  const anchors = new Map<string, { inclusionProbability: number; scores: [string, number][] }>();
  for (const { criterion, outputs } of all) {
    for (const { human, ratings: own } of outputs) {
      const [{ outputId, inclusionProbability = 1 }] = own;
      if (human === null) continue;
      const anchor = anchors.get(outputId) ?? { inclusionProbability, scores: [] };
      anchor.scores.push([criterion, human]);
      anchors.set(outputId, anchor);
    }
  }
  return {
    spearmans: all.map(({ criterion, outputs }) => {
      const spearman = judgeSpearman(outputs, judge, {});
      const own =
        trust(spearman, bar) === "untrusted" ? [] : slices.filter((slice) => slice.criterion === criterion);
      const { length: n } = compared(outputs, judge);
      return { criterion, spearman, n, untrustedIn: own.filter(isUntrusted).map(({ value }) => value) };
    }),
    anchors: [...anchors].map(([outputId, anchor]) => ({
      ...anchor,
      outputId,
      scores: Object.fromEntries(anchor.scores),
    })),
  };
}
