import type { CalibrationRow } from "@/lib/stats/calibration";
import { type ColumnOf, storedName } from "./figure-table";
import type { Words } from "./words";

/** A row of figures with what it is called, and the address of the replies behind it. */
export type Labelled<Row> = Row & { label: string; stored?: string; href?: string };

/** Criteria with the most replies come first. A version is named only where a criterion has several. */
export function byCriterion<Row extends CalibrationRow>(
  rows: Row[],
  words: Words,
  hrefOf?: (row: Row) => string,
): Labelled<Row>[] {
  const versioned = (name: string): boolean => rows.filter(({ criterion }) => criterion === name).length > 1;
  return rows
    .toSorted(
      (a, b) => Number(a.judge === null) - Number(b.judge === null) || b.n + b.unscored - a.n - a.unscored,
    )
    .map((row) => {
      const { criterion, rubricVersion } = row;
      const name = words.name(criterion);
      const label = versioned(criterion)
        ? words.say("calibration.withVersion", { criterion: name, version: rubricVersion ?? "?" })
        : name;
      return { ...row, label, stored: storedName(criterion, words), href: hrefOf?.(row) };
    });
}

/** The columns that say what a row is. `first` is the key and header of the one that people see. */
export function leadColumns<Row extends Labelled<CalibrationRow>>(first: {
  key: string;
  header: string;
}): ColumnOf<Row>[] {
  const hidden = (key: string, cell: (row: Row) => string | null): ColumnOf<Row> => ({
    key,
    header: key,
    csvOnly: true,
    cell,
  });
  return [
    { ...first, cell: ({ label, stored, href }) => ({ text: label, stored, href }) },
    ...(first.key === "criterion" ? [] : [hidden("criterion", (row) => row.criterion)]),
    hidden("rubric_version", (row) => row.rubricVersion),
    hidden("judge", (row) => row.judge),
  ];
}
