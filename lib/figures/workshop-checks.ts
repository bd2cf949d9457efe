import type { JudgeCheck } from "@/lib/domain/workshop-results";
import type { Estimate } from "@/lib/stats/estimate";
import { type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import type { Unit, Words } from "./words";

type Row = Pick<JudgeCheck, "criterion" | "judge"> & { n: number; seed: number };

function subjectColumns({ say }: Words): ColumnOf<Row>[] {
  return [
    { key: "criterion", header: say("workshop.criterion"), cell: ({ criterion }) => criterion },
    { key: "judge", header: say("workshop.judge"), cell: ({ judge }) => judge },
    { key: "seed", header: say("workshop.seed"), cell: ({ seed }) => String(seed) },
  ];
}

function figure<Key extends string>(key: Key, header: string, unit: Unit): ColumnOf<Record<Key, Estimate>> {
  return { key, header, unit, cell: (row) => ({ estimate: row[key] }) };
}

function count<Key extends string>(key: Key, header: string): ColumnOf<Record<Key, number>> {
  return { key, header, unit: "count", cell: (row) => row[key] };
}

/** A row for each criterion and judge that was asked again. It may have none. */
export function askAgainTable(checks: JudgeCheck[], words: Words): FigureTable {
  const { say } = words;
  const rows = checks.flatMap(({ criterion, judge, askAgain }) =>
    askAgain ? { criterion, judge, ...askAgain } : [],
  );
  return figureTable<(typeof rows)[number]>(
    {
      name: "judge-asked-again",
      title: say("workshop.checks.askAgain.title"),
      description: say("workshop.checks.askAgain.text"),
      notes: [],
    },
    rows,
    [
      ...subjectColumns(words),
      figure("exact", say("workshop.checks.askAgain.exact"), "share"),
      figure("alpha", say("workshop.checks.askAgain.alpha"), "coefficient"),
      count("n", say("workshop.figures.n")),
      count("unscored", say("workshop.figures.unscored")),
    ],
  );
}

/** A row for each criterion and judge that was asked in both orders. It may have none. */
export function bothOrdersTable(checks: JudgeCheck[], words: Words): FigureTable {
  const { say } = words;
  const rows = checks.flatMap(({ criterion, judge, bothOrders }) =>
    bothOrders ? { criterion, judge, ...bothOrders } : [],
  );
  return figureTable<(typeof rows)[number]>(
    {
      name: "judge-both-orders",
      title: say("workshop.checks.bothOrders.title"),
      description: say("workshop.checks.bothOrders.text"),
      notes: [say("workshop.checks.bothOrders.note")],
    },
    rows,
    [
      ...subjectColumns(words),
      figure("flips", say("workshop.checks.bothOrders.flips"), "share"),
      figure("firstWins", say("workshop.checks.bothOrders.firstWins"), "share"),
      count("n", say("workshop.checks.bothOrders.pairs")),
      count("unread", say("workshop.checks.bothOrders.unread")),
    ],
  );
}
