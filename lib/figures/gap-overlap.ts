import type { NamedRun } from "@/lib/domain/gap/named-run";
import type { OverlapProfile, OverlapRow } from "@/lib/domain/gap/overlap";
import { hasInterval } from "@/lib/stats/estimate";
import { type FigureTable, figureTable } from "./figure-table";
import { type FindingText, forCsv, hardCasesNotes, pairsHref, rowColumn } from "./gap-parts";
import type { Words } from "./words";

export type OverlapData = OverlapProfile & { run: NamedRun };

export function overlapFinding({ correlations }: OverlapData, { say, number }: Words): FindingText {
  const values = correlations.flatMap(({ bleu, rougeL }) =>
    [bleu, rougeL].filter(hasInterval).map(({ value }) => value),
  );
  const range =
    values.length > 0
      ? say("gap.overlap.range", {
          lowest: number(Math.min(...values), "coefficient"),
          highest: number(Math.max(...values), "coefficient"),
        })
      : say("gap.overlap.noAnchors");
  return { headline: say("gap.overlap.headline"), notes: [range, say("gap.overlap.caution")] };
}

export function overlapTable({ run, rows }: OverlapData, words: Words, project?: string): FigureTable {
  const { say } = words;
  const notes = [say("gap.overlap.note"), ...hardCasesNotes(rows, words)];
  return figureTable<OverlapRow>({ name: "overlap", title: say("gap.overlap.title"), notes }, rows, [
    forCsv("system", () => run.system),
    rowColumn(words, ({ phenomenon, language }) => pairsHref(project, run.id, phenomenon, { language })),
    { key: "language", header: say("gap.overlap.language"), cell: ({ language }) => language },
    { key: "replies", header: say("gap.halves.replies"), unit: "count", cell: ({ replies }) => replies },
    { key: "bleu", header: say("gap.overlap.bleu"), unit: "score", cell: ({ bleu }) => bleu },
    {
      key: "rouge_l",
      header: say("gap.overlap.rougeL"),
      unit: "coefficient",
      cell: ({ rougeL }) => ({ estimate: rougeL }),
    },
    { key: "tokens", header: say("gap.overlap.tokens"), cell: ({ tokens }) => tokens },
  ]);
}

export function overlapCorrelationTable(
  { run, correlations }: OverlapData,
  { say, name }: Words,
): FigureTable {
  const about = {
    name: "overlap-correlation",
    title: say("gap.overlap.correlationTitle"),
    description: say("gap.overlap.correlationText"),
    notes: [],
  };
  return figureTable(about, correlations, [
    forCsv("system", () => run.system),
    {
      key: "criterion",
      header: say("gap.overlap.criterion"),
      cell: ({ criterion }) => ({ text: name(criterion), stored: criterion }),
    },
    { key: "language", header: say("gap.overlap.language"), cell: ({ language }) => language },
    { key: "anchors", header: say("gap.overlap.anchors"), unit: "count", cell: ({ n }) => n },
    {
      key: "bleu_spearman",
      header: say("gap.overlap.bleu"),
      unit: "coefficient",
      cell: ({ bleu }) => ({ estimate: bleu }),
    },
    {
      key: "rouge_l_spearman",
      header: say("gap.overlap.rougeL"),
      unit: "coefficient",
      cell: ({ rougeL }) => ({ estimate: rougeL }),
    },
  ]);
}
