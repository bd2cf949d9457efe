import type { ArmResult } from "@/lib/domain/experiments/results";
import { weakest } from "@/lib/domain/gap/judge-standing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { type FindingText, forCsv, judged, markNotes, present, testColumns } from "./gap-parts";
import type { Words } from "./words";

/** `href` opens the arm's replies. */
export type ShownArm = ArmResult & { href?: string };

/** `chooserScores`: the model that chose among candidates also scores the choice. `selfJudged`: a model scores itself. */
export type ExperimentData = {
  arms: ShownArm[];
  chooserScores: boolean;
  selfJudged: boolean;
  trainedOn?: number;
};

const armColumn = ({ say }: Words): ColumnOf<ShownArm> => ({
  key: "system",
  header: say("experiments.arm"),
  cell: ({ system, href, withoutSettings }) => ({
    text: system,
    href,
    flag: withoutSettings > 0 ? say("experiments.notComparable") : undefined,
  }),
});

const speaks = ({ generation }: ArmResult): boolean =>
  generation.replies + generation.unscored + generation.missing > 0;

/** What must be read before any of the figures. */
export function experimentWarnings(data: ExperimentData, { say }: Words): string[] {
  return present([
    data.trainedOn ? say("experiments.warnings.trainedOn", { count: data.trainedOn }) : null,
    data.chooserScores && say("experiments.warnings.chooserScores"),
    data.selfJudged && say("experiments.warnings.selfJudged"),
    ...data.arms.flatMap(({ system, withoutSettings, unranked, failed }) => [
      withoutSettings > 0 && say("experiments.warnings.withoutSettings", { system, count: withoutSettings }),
      unranked > 0 && say("experiments.warnings.unranked", { system, count: unranked }),
      failed > 0 && say("experiments.warnings.failed", { system, count: failed }),
    ]),
  ]);
}

export function experimentFinding({ arms }: ExperimentData, words: Words): FindingText {
  const { say } = words;
  const sentences = (["above", "below"] as const).flatMap((side) => {
    const found = arms.filter(({ lessBaseline }) => lessBaseline?.passRate.verdict === side);
    const values = { count: found.length, arms: words.list(found.map(({ system }) => system)) };
    return found.length > 0 ? say(`experiments.finding.${side}`, values) : [];
  });
  const tested = arms.some(({ lessBaseline }) => lessBaseline?.passRate.verdict === "notShown");
  const standing = weakest(arms.map(({ judge }) => judge));
  const leftOut = arms.reduce((sum, { generation }) => sum + generation.unscored + generation.missing, 0);
  return {
    headline:
      sentences.join(" ") || say(tested ? "experiments.finding.none" : "experiments.finding.untested"),
    notes: present([
      tested && say("gap.systems.notEqual"),
      leftOut > 0 && say("experiments.finding.leftOut", { count: leftOut }),
      standing && standing !== "trusted" && say("experiments.finding.judge", { standing }),
    ]),
  };
}

function comparisonTable(arms: ShownArm[], words: Words): FigureTable {
  const { say } = words;
  const extra = (key: "tokens" | "seconds"): ColumnOf<ShownArm> => ({
    key: `${key}_less_baseline`,
    header: say(`experiments.more.${key}`),
    unit: key === "tokens" ? "count" : "difference",
    cell: ({ lessBaseline }) => lessBaseline && { estimate: lessBaseline[key] },
  });
  const notes = [
    say("experiments.comparisonNote"),
    ...markNotes(
      arms.map(({ judge }) => (judge === "untrusted" ? judge : null)),
      words,
    ),
  ];
  return figureTable({ name: "arms-less-baseline", title: say("experiments.comparison"), notes }, arms, [
    armColumn(words),
    { key: "baseline", header: say("experiments.baseline"), cell: ({ baseline }) => baseline },
    {
      key: "pass_rate_less_baseline",
      header: say("experiments.more.passRate"),
      unit: "points",
      cell: ({ lessBaseline: less, judge }) =>
        less && judged(less.passRate.estimate, judge, words, less.passRate.n),
    },
    forCsv("test", ({ lessBaseline }) => lessBaseline?.passRate.test ?? null),
    ...testColumns<ShownArm>(
      ({ lessBaseline }) => lessBaseline?.passRate ?? null,
      (verdict) => say(`gap.systems.verdict.${verdict}`),
      words,
    ),
    extra("tokens"),
    extra("seconds"),
  ]);
}

function repliesTable(arms: ShownArm[], words: Words): FigureTable {
  const { say } = words;
  const held = (key: "finally" | "atFirstTry"): ColumnOf<ShownArm> => ({
    key: key === "finally" ? "words_held" : "words_held_at_first_try",
    header: say(`experiments.held.${key}`),
    unit: "share",
    cell: ({ wordsHeld }) => wordsHeld && { estimate: wordsHeld[key] },
  });
  const about = {
    name: "arms-replies",
    title: say("experiments.replies"),
    notes: [say("experiments.repliesNote")],
  };
  return figureTable(about, arms, [
    armColumn(words),
    {
      key: "unfitting",
      header: say("experiments.unfitting"),
      unit: "share",
      cell: ({ generation, judge }) => judged(generation.unfitting, judge, words, generation.n),
    },
    {
      key: "diversity_between_samples",
      header: say("experiments.betweenSamples"),
      unit: "share",
      cell: ({ diversity }) => ({ estimate: diversity.betweenSamples }),
    },
    {
      key: "distinct_2",
      header: say("experiments.distinct2"),
      unit: "share",
      cell: (arm) => arm.diversity.distinct2.value,
    },
    ...(arms.some(({ wordsHeld }) => wordsHeld) ? [held("atFirstTry"), held("finally")] : []),
    { key: "unscored", header: say("runs.unscored"), unit: "count", cell: (arm) => arm.generation.unscored },
    {
      key: "not_whole",
      header: say("experiments.notWhole"),
      unit: "count",
      cell: (arm) => arm.generation.missing,
    },
  ]);
}

function effortTable(arms: ShownArm[], words: Words): FigureTable {
  const { say } = words;
  const about = {
    name: "arms-effort",
    title: say("experiments.effort"),
    notes: [say("experiments.effortNote")],
  };
  return figureTable(about, arms, [
    armColumn(words),
    {
      key: "calls",
      header: say("experiments.calls"),
      unit: "score",
      cell: (arm) => arm.perReply.calls.value,
    },
    {
      key: "tokens",
      header: say("experiments.tokens"),
      unit: "count",
      cell: (arm) => ({ estimate: arm.perReply.tokens }),
    },
    {
      key: "seconds",
      header: say("experiments.seconds"),
      unit: "score",
      cell: (arm) => ({ estimate: arm.perReply.seconds }),
    },
  ]);
}

function halvesTable(arms: ShownArm[], words: Words): FigureTable {
  const { say } = words;
  const about = {
    name: "arms-halves",
    title: say("experiments.halves"),
    notes: [say("experiments.halvesNote")],
  };
  return figureTable(about, arms, [
    armColumn(words),
    {
      key: "accuracy",
      header: say("gap.systems.figure.understanding"),
      unit: "share",
      cell: ({ understanding: { accuracy, n } }) => ({ estimate: accuracy, n }),
    },
    {
      key: "unreadable",
      header: say("runs.unreadable"),
      unit: "count",
      cell: (arm) => arm.understanding.unreadable,
    },
    {
      key: "pass_rate",
      header: say("gap.systems.figure.generation"),
      unit: "share",
      cell: ({ generation, judge }) => judged(generation.passRate, judge, words, generation.n),
    },
    {
      key: "gap",
      header: say("gap.systems.figure.gap"),
      unit: "points",
      cell: ({ gap, judge }) => judged(gap, judge, words),
    },
  ]);
}

/** Those that have anything to show. */
export function experimentTables({ arms }: ExperimentData, words: Words): FigureTable[] {
  const compared = arms.filter(({ baseline }) => baseline !== null);
  const replies = arms.some(speaks);
  return present([
    replies && compared.length > 0 && comparisonTable(compared, words),
    replies && repliesTable(arms, words),
    replies && effortTable(arms, words),
    halvesTable(arms, words),
  ]);
}
