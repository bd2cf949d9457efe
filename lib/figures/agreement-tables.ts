import type { CalibrationRow } from "@/lib/stats/calibration";
import { type Labelled, leadColumns } from "./calibration-rows";
import { type Cell, type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import { standingTones } from "./standing-tones";
import type { Unit, Words } from "./words";

type Row = Labelled<CalibrationRow>;
type Figure = {
  [Name in keyof CalibrationRow]: CalibrationRow[Name] extends { value: number | null } ? Name : never;
}[keyof CalibrationRow];

const coefficients = ["spearman", "kendall", "pearson", "kappa", "kappaLinear", "kappaQuadratic"] as const;

function verdictOf({ trust, judge, anchorsNeeded }: Row, { say }: Words): Cell {
  if (judge === null) return null;
  if (trust === null) return say("calibration.trust.pending");
  const flag = anchorsNeeded ? say("calibration.needed", { count: anchorsNeeded }) : undefined;
  return { text: say(`calibration.trust.${trust}`), tone: standingTones[trust], flag };
}

/** The judge against people, how close their scores are, and people against each other. Rows are criteria or slices. */
export function agreementTables(rows: Row[], of: "criterion" | "slice", words: Words): FigureTable[] {
  const { say } = words;
  const figure = (key: Figure, unit: Unit, countOf?: (row: Row) => number): ColumnOf<Row> => ({
    key,
    header: say(`calibration.columns.${key}`),
    unit,
    cell: (row) => ({ estimate: row[key], n: countOf?.(row) }),
  });
  const table = (name: "judge" | "closeness" | "people", columns: ColumnOf<Row>[]): FigureTable => {
    const about = {
      title: say(`calibration.tables.${name}.title`),
      notes: [say(`calibration.tables.${name}.note`)],
    };
    const lead = leadColumns<Row>({ key: of, header: say(`calibration.${of}`) });
    return figureTable({ name: `agreement-${name}-by-${of}`, ...about }, rows, [...lead, ...columns]);
  };
  const n: ColumnOf<Row> = { key: "n", header: say("calibration.n"), unit: "count", cell: (row) => row.n };
  const unscored: ColumnOf<Row> = {
    ...figure("unscoredRate", "share"),
    cell: ({ unscoredRate, asked, unscored, href }) => ({
      estimate: unscoredRate,
      n: asked,
      href: href && unscored > 0 ? `${href}&unscored=true` : undefined,
    }),
  };

  const people = table("people", [
    figure("humanAlpha", "coefficient", (row) => row.humanAlphaN),
    figure("fleissKappa", "coefficient", (row) => row.humanAlphaN),
    figure("ceilingHuman", "coefficient", (row) => row.ceilingN),
    figure("ceilingJudge", "coefficient", (row) => row.ceilingN),
  ]);
  if (rows.every(({ judge }) => judge === null)) return [people];
  return [
    table("judge", [
      { key: "verdict", header: say("calibration.verdict"), cell: (row) => verdictOf(row, words) },
      n,
      ...coefficients.map((key) => figure(key, "coefficient")),
    ]),
    table("closeness", [
      n,
      figure("exact", "share"),
      figure("withinOne", "share"),
      figure("lean", "difference"),
      unscored,
    ]),
    people,
  ];
}
