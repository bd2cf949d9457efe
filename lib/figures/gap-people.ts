import type { GapRow } from "@/lib/domain/gap/gap-profile";
import type { Verdict } from "@/lib/domain/gap/rows";
import type { FigureChart } from "./drawing";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { judgeCautions } from "./gap-finding";
import {
  type FindingText,
  forCsv,
  type GapData,
  hardCasesNotes,
  judgeColumn,
  judged,
  leadingColumns,
  present,
  rowList,
  testColumns,
} from "./gap-parts";
import { gapsChart } from "./gaps-chart";
import type { Words } from "./words";

type PeopleData = GapData & { simulated: boolean; release: { modelWritten: number } };

export const hasPeople = ({ rows }: GapData): boolean => rows.some(({ people }) => people.gap.n > 0);

function limits({ simulated, release }: PeopleData, { say }: Words): string[] {
  return present([
    say("gap.people.selected"),
    !simulated && release.modelWritten > 0 && say("gap.people.modelWritten"),
  ]);
}

export function peopleFinding(gap: PeopleData, words: Words): FindingText {
  const { say } = words;
  const { system } = gap.run;
  const having = (verdict: Verdict): GapRow[] =>
    gap.rows.filter(({ people }) => people.modelLessPeople.verdict === verdict);
  const [wider, narrower] = [having("above"), having("below")];
  const theirs = gap.rows.filter(({ people }) => people.gap.verdict === "above");
  const differs = present([
    wider.length > 0 && say("gap.people.wider", { system, rows: rowList(wider, words) }),
    narrower.length > 0 && say("gap.people.narrower", { system, rows: rowList(narrower, words) }),
  ]);
  const otherwise = say(having("notShown").length > 0 ? "gap.people.same" : "gap.people.untested", {
    system,
  });
  const cautions = judgeCautions([...new Set([...wider, ...narrower, ...theirs])], words);
  return {
    headline: present([
      differs.join(" ") || otherwise,
      theirs.length > 0 && say("gap.people.theirs", { rows: rowList(theirs, words) }),
      cautions.headline,
    ]).join(" "),
    notes: [...cautions.notes, ...limits(gap, words)],
  };
}

export function peopleChart({ rows }: GapData, words: Words): FigureChart {
  const { say } = words;
  const model = { label: say("gap.people.modelSeries"), of: ({ people }: GapRow) => people.model };
  return gapsChart({ name: "people", title: say("gap.people.chartTitle") }, rows, [model], words);
}

export function peopleTable(gap: PeopleData, words: Words, project?: string): FigureTable {
  const { say } = words;
  const { run, rows } = gap;
  const columns = present<ColumnOf<GapRow>>([
    ...leadingColumns<GapRow>(run, words, project),
    { key: "pairs", header: say("gap.pairs"), unit: "count", cell: ({ people }) => people.gap.n },
    forCsv("validators_beyond_chance", ({ people }) => people.gap.beyondChance),
    forCsv("references_pass_rate", ({ people }) => people.gap.passRate),
    {
      key: "peoples_gap",
      header: say("gap.people.gap"),
      unit: "points",
      cell: ({ people, judge }) => judged(people.gap.estimate, judge, words),
    },
    forCsv("peoples_gap_p_holm", ({ people }) => people.gap.adjustedP),
    rows.some(({ people }) => people.corrected.n > 0) && {
      key: "peoples_corrected_gap",
      header: say("gap.people.corrected"),
      unit: "points",
      cell: ({
        people: {
          corrected: { estimate, n },
        },
      }) => ({ estimate, n }),
    },
    {
      key: "models_gap",
      header: say("gap.people.model"),
      unit: "points",
      cell: ({ people, judge }) => judged(people.model, judge, words),
    },
    {
      key: "model_less_people",
      header: say("gap.people.difference"),
      unit: "points",
      cell: ({ people, judge }) => judged(people.modelLessPeople.estimate, judge, words),
    },
    ...testColumns<GapRow>(
      ({ people }) => people.modelLessPeople,
      (verdict) => say(`gap.people.verdict.${verdict}`),
      words,
    ),
    judgeColumn(words),
  ]);
  const notes = [say("gap.paired.text"), ...limits(gap, words), ...hardCasesNotes(rows, words)];
  return figureTable(
    { name: "people", title: say("gap.people.title"), description: say("gap.people.text"), notes },
    rows,
    columns,
  );
}
