import type { AltTest, Contest } from "@/lib/stats/alt-test";
import type { CheckedRow, JudgeChecks, PooledAltTest } from "@/lib/stats/calibration";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import type { RaterProfile } from "@/lib/stats/rater-profiles";
import { type Labelled, leadColumns } from "./calibration-rows";
import { type Cell, type ColumnOf, type FigureTable, figureTable } from "./figure-table";
import type { Words } from "./words";

type Checked = Labelled<CheckedRow> & { checks: JudgeChecks };
type Names = Record<string, string>;

const isChecked = (row: Labelled<CheckedRow>): row is Checked => row.checks !== null;

export function nameOf(rater: string, names: Names): string {
  return (Object.hasOwn(names, rater) && names[rater]) || rater;
}

function about(
  name: "altTest" | "contests" | "bias" | "raters",
  file: string,
  { say }: Words,
  epsilon = 0,
): Omit<FigureTable, "columns" | "rows"> {
  return {
    name: file,
    title: say(`calibration.tables.${name}.title`),
    notes: [say(`calibration.tables.${name}.note`, { epsilon })],
  };
}

export function altTestTable(
  rows: Labelled<CheckedRow>[],
  pooled: PooledAltTest[],
  words: Words,
): FigureTable {
  const { say } = words;
  type Row = { label: string; href?: string; judge: string | null; test: AltTest };
  const tests: Row[] = [
    ...rows.filter(isChecked).map(({ label, href, judge, checks }) => ({
      label,
      href: href && `${href}&view=checks`,
      judge,
      test: checks.altTest,
    })),
    ...pooled.map((test) => ({ label: say("calibration.allCriteria"), judge: test.judge, test })),
  ];
  const verdict = ({ test }: Row): Cell => {
    if (test.winningRate === null) return { text: say("calibration.untested"), tone: "neutral" };
    return {
      text: say(test.passed ? "calibration.passed" : "calibration.failed"),
      tone: test.passed ? "good" : "bad",
    };
  };
  const heading = about("altTest", "alt-test", words, tests[0]?.test.epsilon);
  const untested = tests.some(({ test }) => test.winningRate === null)
    ? [`${say("calibration.untested")}: ${say("stats.tooFewShared")}`]
    : [];
  return figureTable({ ...heading, notes: [...heading.notes, ...untested] }, tests, [
    {
      key: "criterion",
      header: say("calibration.criterion"),
      cell: ({ label, href }) => ({ text: label, href }),
    },
    { key: "judge", header: say("calibration.judge"), csvOnly: true, cell: ({ judge }) => judge },
    { key: "verdict", header: say("calibration.verdict"), cell: verdict },
    {
      key: "people",
      header: say("calibration.columns.people"),
      unit: "count",
      cell: ({ test }) => test.people.length,
    },
    { key: "n", header: say("calibration.n"), unit: "count", cell: ({ test }) => test.n },
    {
      key: "winningRate",
      header: say("calibration.columns.winningRate"),
      unit: "share",
      cell: ({ test }) => test.winningRate,
    },
    {
      key: "advantageProbability",
      header: say("calibration.columns.advantage"),
      unit: "share",
      cell: ({ test }) => (test.winningRate === null ? null : test.advantageProbability),
    },
  ]);
}

/** People in the order of their names. */
function named<Row extends { rater: string }>(rows: Row[], names: Names): (Row & { name: string })[] {
  return rows
    .map((row) => ({ ...row, name: nameOf(row.rater, names) }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export function contestsTable(test: AltTest, names: Names, words: Words): FigureTable {
  const { say } = words;
  const verdict = ({ won }: Contest): Cell => ({
    text: say(won ? "calibration.won" : "calibration.lost"),
    tone: won ? "good" : "neutral",
  });
  return figureTable(about("contests", "alt-test-by-person", words), named(test.people, names), [
    { key: "person", header: say("calibration.columns.person"), cell: ({ name }) => name },
    { key: "verdict", header: say("calibration.verdict"), cell: verdict },
    { key: "n", header: say("calibration.n"), unit: "count", cell: ({ n }) => n },
    {
      key: "advantage",
      header: say("calibration.columns.advantage"),
      unit: "share",
      cell: ({ advantage }) => advantage,
    },
    { key: "p", header: say("calibration.columns.p"), unit: "pValue", cell: ({ p }) => p },
    {
      key: "adjustedP",
      header: say("calibration.columns.adjustedP"),
      unit: "pValue",
      cell: ({ adjustedP }) => adjustedP,
    },
  ]);
}

/** A judge's agreement with itself is here only where the ratings hold repeated verdicts. */
export function biasTable(rows: Labelled<CheckedRow>[], words: Words): FigureTable {
  const { say } = words;
  const checked = rows.filter(isChecked);
  const signed = (estimate: Estimate, n: number): Cell => {
    const biased = hasInterval(estimate) && (estimate.low > 0 || estimate.high < 0);
    return { estimate, n, flag: biased ? say("calibration.biased") : undefined };
  };
  const column = (
    key: "lengthBias" | "familyBias" | "selfExact" | "selfAlpha",
    unit: ColumnOf<Checked>["unit"],
    cell: (checks: JudgeChecks) => Cell,
  ): ColumnOf<Checked> => ({
    key,
    header: say(`calibration.columns.${key}`),
    unit,
    cell: ({ checks }) => cell(checks),
  });
  const repeats = [
    column("selfExact", "share", ({ selfExact, selfN }) => ({ estimate: selfExact, n: selfN })),
    column("selfAlpha", "coefficient", ({ selfAlpha, selfN }) => ({ estimate: selfAlpha, n: selfN })),
  ];
  return figureTable(about("bias", "judge-bias", words), checked, [
    ...leadColumns<Checked>({ key: "criterion", header: say("calibration.criterion") }),
    column("lengthBias", "coefficient", ({ lengthBias, lengthN }) => signed(lengthBias, lengthN)),
    column("familyBias", "difference", ({ familyBias, ownFamilyN, otherFamilyN }) =>
      signed(familyBias, ownFamilyN + otherFamilyN),
    ),
    ...(checked.some(({ checks }) => checks.selfN > 0) ? repeats : []),
  ]);
}

export function ratersTable(profiles: RaterProfile[], names: Names, words: Words): FigureTable {
  const { say } = words;
  const figure = (key: "severity" | "drift" | "ceilingHuman" | "ceilingJudge"): ColumnOf<RaterProfile> => {
    const isCeiling = key === "ceilingHuman" || key === "ceilingJudge";
    return {
      key,
      header: say(`calibration.columns.${key}`),
      unit: isCeiling ? "coefficient" : "difference",
      cell: (row) => ({ estimate: row[key], n: isCeiling ? row.ceilingN : row.shared }),
    };
  };
  return figureTable(about("raters", "raters", words), named(profiles, names), [
    { key: "person", header: say("calibration.columns.person"), cell: ({ name }) => name },
    { key: "scored", header: say("calibration.columns.scored"), unit: "count", cell: ({ scored }) => scored },
    ...(["severity", "drift", "ceilingHuman", "ceilingJudge"] as const).map(figure),
  ]);
}
