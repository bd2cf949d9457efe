import { measures } from "@/lib/domain/gap/comparison";
import { controlTable, hasControl, hasValidators } from "@/lib/figures/gap-control";
import {
  meanScoresTable,
  plainGapTable,
  profileChart,
  profileFinding,
  scoredCriteria,
} from "@/lib/figures/gap-criteria";
import { nextSteps } from "@/lib/figures/gap-diagnosis";
import { gapFinding, hasGap } from "@/lib/figures/gap-finding";
import { halvesChart, halvesTable } from "@/lib/figures/gap-halves";
import { overlapCorrelationTable, overlapTable } from "@/lib/figures/gap-overlap";
import { gapChart, gapTable } from "@/lib/figures/gap-paired";
import type { FindingText } from "@/lib/figures/gap-parts";
import { hasPeople, peopleFinding, peopleTable } from "@/lib/figures/gap-people";
import { comparisonTable, systemsChart, systemsFinding, systemsTable } from "@/lib/figures/gap-systems";
import { twoByTwoTable } from "@/lib/figures/gap-two-by-two";
import type { Block, Section } from "@/lib/figures/report/report-html";
import type { Words } from "@/lib/figures/words";
import type { Comparison } from "../gap/get-comparison";
import type { RunFacts } from "../runs/describe-runs";
import type { RunFigures } from "./gather-report";

const stated = ({ headline, notes }: FindingText): Block[] => [
  { finding: headline },
  { note: notes.join(" ") },
];

function unfinished(runs: (RunFacts | null)[], { say }: Words): Block[] {
  return runs.flatMap((run) =>
    run && run.status !== "finished"
      ? { text: say("report.unfinished", { number: run.number, system: run.system }) }
      : [],
  );
}

export function gapSection({ gap, overlap }: RunFigures, words: Words): Section {
  const { run, all } = gap;
  const paired = hasGap(gap);
  const blocks: Block[] = [
    ...stated(gapFinding(gap, words)),
    ...unfinished([run, gap.references, gap.noContext], words),
  ];
  if (paired) blocks.push({ chart: gapChart(gap, words) }, { table: gapTable(gap, words) });
  blocks.push({ list: nextSteps(gap, words).map(({ pattern, step }) => `${pattern} ${step}`) });
  if (all.understanding.n + all.generation.n > 0) blocks.push({ chart: halvesChart(gap, words) });
  blocks.push({ table: halvesTable(gap, words) });
  if (paired) blocks.push({ table: twoByTwoTable(gap, words) });
  if (profileFinding(gap, words))
    blocks.push({ chart: profileChart(gap, words) }, { table: plainGapTable(gap, words) });
  if (scoredCriteria(gap).length > 0) blocks.push({ table: meanScoresTable(gap, words) });
  if (hasPeople(gap)) blocks.push(...stated(peopleFinding(gap, words)), { table: peopleTable(gap, words) });
  if (hasControl(gap) || hasValidators(gap)) blocks.push({ table: controlTable(gap, words) });
  if (overlap.rows.length > 0) blocks.push({ table: overlapTable(overlap, words) });
  if (overlap.correlations.length > 0) blocks.push({ table: overlapCorrelationTable(overlap, words) });
  return { title: words.say("report.sections.gap", { system: run.system, number: run.number }), blocks };
}

export function systemsSection(comparison: Comparison, words: Words): Section {
  const compared = measures
    .filter((measure) => comparison[measure].length > 0)
    .flatMap((measure): Block[] => [
      ...stated(systemsFinding(comparison, measure, words)),
      { chart: systemsChart(comparison, measure, words) },
      { table: comparisonTable(comparison, measure, words) },
    ]);
  const blocks = [
    ...unfinished(comparison.others, words),
    { table: systemsTable(comparison, words) },
    ...compared,
  ];
  return { title: words.say("report.sections.systems"), blocks };
}
