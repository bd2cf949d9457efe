import { bleu, type Compared } from "@/lib/stats/bleu";
import { type BleuTokens, fittingTokens } from "@/lib/stats/bleu-tokens";
import { bootstrap } from "@/lib/stats/bootstrap";
import { type Estimate, undefinedBecause } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { compareText } from "@/lib/stats/order";
import { rougeL } from "@/lib/stats/rouge-l";
import { spearman } from "@/lib/stats/spearman";
import { tTest } from "@/lib/stats/t-test";
import { average } from "@/lib/stats/tested";
import { inRows, type RowName } from "./rows";

/** A whole reply to a pair that has references. */
export type ReferencedReply = Compared & {
  position: number;
  phenomenon: string[];
  language: string;
  anchor?: { inclusionProbability: number; scores: Record<string, number> };
};

export type OverlapRow = {
  phenomenon: RowName;
  language: string;
  tokens: BleuTokens;
  replies: number;
  bleu: number;
  rougeL: Estimate;
};

/** Spearman's correlation of each figure, reply by reply, with the human score. */
export type OverlapCorrelation = {
  criterion: string;
  language: string;
  n: number;
  bleu: Estimate;
  rougeL: Estimate;
};

export type OverlapProfile = { rows: OverlapRow[]; correlations: OverlapCorrelation[] };

const byLanguage = (replies: ReferencedReply[]): [string, ReferencedReply[]][] =>
  [...groupBy(replies, ({ language }) => language)].sort(([a], [b]) => compareText(a, b));

function meanRougeL(replies: ReferencedReply[]): Estimate {
  const pairs = [...groupBy(replies, ({ position }) => position).values()];
  const { estimate } = tTest(pairs.map((samples) => average(samples.map(rougeL))));
  if ("reason" in estimate) return estimate;
  return { ...estimate, low: Math.max(0, estimate.low), high: Math.min(1, estimate.high) };
}

function correlate(
  replies: ReferencedReply[],
  criterion: string,
  figure: (reply: Compared) => number,
): Estimate {
  if (replies.length < 3) return undefinedBecause("tooFewOutputs");
  const observations = replies.map((reply) => ({
    item: reply.position,
    // Figures that are equal on paper must tie.
    x: Number(figure(reply).toFixed(12)),
    y: reply.anchor?.scores[criterion] ?? 0,
    weight: 1 / (reply.anchor?.inclusionProbability ?? 1),
  }));
  return bootstrap([observations], { spearman }, () => "sameValues", {}).spearman;
}

/** Languages are kept apart throughout, as their tokens are not of one size. */
export function overlapProfile(replies: ReferencedReply[], criteria: string[]): OverlapProfile {
  const rules = new Map(
    byLanguage(replies).map(([language, own]) => [
      language,
      fittingTokens(own.flatMap(({ references }) => references)),
    ]),
  );
  const tokensFor = (language: string): BleuTokens => rules.get(language) ?? "13a";
  const scoredOn = (criterion: string): ReferencedReply[] =>
    replies.filter(({ anchor }) => anchor && Object.hasOwn(anchor.scores, criterion));
  return {
    rows: inRows(replies).flatMap(([phenomenon, ofRow]) =>
      byLanguage(ofRow).map(([language, own]) => {
        const tokens = tokensFor(language);
        return {
          phenomenon,
          language,
          tokens,
          replies: own.length,
          bleu: bleu(own, tokens),
          rougeL: meanRougeL(own),
        };
      }),
    ),
    correlations: criteria.flatMap((criterion) =>
      byLanguage(scoredOn(criterion)).map(([language, own]) => ({
        criterion,
        language,
        n: own.length,
        bleu: correlate(own, criterion, (reply) => bleu([reply], tokensFor(language))),
        rougeL: correlate(own, criterion, rougeL),
      })),
    ),
  };
}
