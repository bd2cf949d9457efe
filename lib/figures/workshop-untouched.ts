import type { UntouchedTrial } from "@/lib/domain/workshop-results";
import { type FigureTable, figureTable } from "./figure-table";
import { standingTones } from "./standing-tones";
import type { Words } from "./words";
import { coefficientSentence, trialColumns } from "./workshop-columns";

/** What a paper would have to say beside the figure. */
function disclosures(trial: UntouchedTrial, { say }: Words): string[] {
  const { criterion, draftNumber: draft, draftsMeasured: drafts, looks, scoredUnder: version } = trial;
  return [
    say("workshop.untouched.looks", { criterion, drafts, looks }),
    ...(trial.reworded ? [say("workshop.untouched.reworded", { criterion, draft, version })] : []),
  ];
}

export function untouchedFinding(
  trial: UntouchedTrial,
  bar: number,
  words: Words,
): { headline: string; notes: string[] } {
  const { trust, draftNumber: draft, judge, criterion } = trial;
  const keys = {
    withInterval: "workshop.untouched.spearman",
    without: "workshop.untouched.spearmanWithoutInterval",
  } as const;
  return {
    headline: words.say("workshop.untouched.finding", { trust, draft, judge, criterion }),
    notes: [
      coefficientSentence(trial.spearman, trial.n, keys, words),
      words.say("workshop.untouched.bar", { bar }),
      ...disclosures(trial, words),
    ],
  };
}

export function untouchedTable(trials: UntouchedTrial[], words: Words): FigureTable {
  const { say } = words;
  const hidden = { csvOnly: true, unit: "count" } as const;
  return figureTable<UntouchedTrial>(
    {
      name: "untouched-drafts",
      title: say("workshop.untouched.title"),
      description: say("workshop.untouched.text"),
      notes: [
        ...new Set(trials.flatMap((trial) => disclosures(trial, words))),
        say("workshop.figures.leanNote"),
      ],
    },
    trials,
    [
      { key: "criterion", header: say("workshop.criterion"), cell: ({ criterion }) => criterion },
      {
        key: "draft",
        header: say("workshop.untouched.draft"),
        cell: ({ draftNumber, reworded }) => ({
          text: String(draftNumber),
          flag: reworded ? say("workshop.untouched.rewordedFlag") : undefined,
        }),
      },
      { key: "judge", header: say("workshop.judge"), cell: ({ judge }) => judge },
      { key: "model", header: say("workshop.untouched.model"), csvOnly: true, cell: ({ model }) => model },
      {
        key: "look",
        header: say("workshop.untouched.look"),
        cell: ({ look, looks }) => say("workshop.untouched.lookOf", { look, looks }),
      },
      {
        key: "trust",
        header: say("workshop.untouched.verdict"),
        cell: ({ trust }) => ({ text: say(`calibration.trust.${trust}`), tone: standingTones[trust] }),
      },
      ...trialColumns(words),
      {
        ...hidden,
        key: "scoredUnder",
        header: say("workshop.untouched.scoredUnder"),
        cell: (t) => t.scoredUnder,
      },
      { ...hidden, key: "adoptedAs", header: say("workshop.untouched.adoptedAs"), cell: (t) => t.adoptedAs },
    ],
  );
}
