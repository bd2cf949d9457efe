import type { GapRow } from "@/lib/domain/gap/gap-profile";
import { type Outcome, outcomes } from "@/lib/domain/gap/two-by-two";
import { leastPairs } from "@/lib/stats/tested";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { judgeCautions } from "./gap-finding";
import {
  type FindingText,
  type GapData,
  hardCasesNotes,
  judgeColumn,
  leadingColumns,
  pairsHref,
  present,
} from "./gap-parts";
import type { Words } from "./words";

const keys: Record<Outcome, string> = {
  both: "both",
  understoodOnly: "understood_only",
  saidOnly: "said_well_only",
  neither: "neither",
};

export function twoByTwoFinding({ run, rows }: GapData, words: Words): FindingText {
  const count = (outcome: Outcome): number => rows.reduce((sum, { twoByTwo }) => sum + twoByTwo[outcome], 0);
  const counts = { understoodOnly: count("understoodOnly"), saidOnly: count("saidOnly") };
  return {
    headline: words.say("gap.twoByTwo.headline", { system: run.system, ...counts }),
    notes: present([words.say("gap.twoByTwo.caveat"), judgeCautions(rows, words).headline]),
  };
}

/** Each row is one 2×2 table, with its four cells side by side. */
export function twoByTwoTable(
  { run, rows, passScore }: GapData,
  words: Words,
  project?: string,
): FigureTable {
  const { say } = words;
  const cells = outcomes.map(
    (outcome): ColumnOf<GapRow> => ({
      key: keys[outcome],
      header: say(`gap.twoByTwo.outcome.${outcome}`),
      unit: "count",
      cell: ({ phenomenon, twoByTwo: { [outcome]: count } }) => {
        const href = count > 0 && pairsHref(project, run.id, phenomenon, { outcome });
        return href ? { text: String(count), href } : count;
      },
    }),
  );
  const about = {
    name: "two-by-two",
    title: say("gap.twoByTwo.title"),
    description: project && say("gap.twoByTwo.text"),
    notes: [
      say("gap.passNote", { passScore }),
      say("gap.twoByTwo.note", { least: leastPairs }),
      say("gap.twoByTwo.caveat"),
      ...hardCasesNotes(rows, words),
    ],
  };
  return figureTable(about, rows, [
    ...leadingColumns<GapRow>(run, words, project),
    ...cells,
    { key: "p_mcnemar", header: say("gap.twoByTwo.p"), unit: "pValue", cell: ({ twoByTwo }) => twoByTwo.p },
    judgeColumn(words),
  ]);
}
