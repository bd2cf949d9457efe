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
  rowLabel,
} from "./gap-parts";
import type { Words } from "./words";

const keys: Record<Outcome, string> = {
  both: "both",
  understoodOnly: "understood_only",
  saidOnly: "said_well_only",
  neither: "neither",
};

const pairsIn = ({ twoByTwo }: GapRow): number =>
  outcomes.reduce((sum, outcome) => sum + twoByTwo[outcome], 0);

export function twoByTwoFinding({ run: { system }, rows }: GapData, words: Words): FindingText {
  const often = (row: GapRow): number => row.twoByTwo.understoodOnly / pairsIn(row);
  const some = rows.filter(({ twoByTwo }) => twoByTwo.understoodOnly > 0).sort((a, b) => often(b) - often(a));
  const most = some.find((row) => pairsIn(row) >= leastPairs) ?? some[0];
  if (!most) return { headline: words.say("gap.twoByTwo.never", { system }), notes: [] };
  const { understoodOnly, saidOnly } = most.twoByTwo;
  const values = {
    system,
    row: rowLabel(most.phenomenon, words),
    understoodOnly,
    saidOnly,
    n: pairsIn(most),
  };
  const cautions = judgeCautions([most], words);
  return {
    headline: present([words.say("gap.twoByTwo.headline", values), cautions.headline]).join(" "),
    notes: [...cautions.notes, words.say("gap.twoByTwo.caveat")],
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
