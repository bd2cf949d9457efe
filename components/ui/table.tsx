import clsx from "clsx";
import type { ReactNode } from "react";

export type Column<Row> = {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Right-aligned, for numbers and buttons. */
  end?: boolean;
  className?: string;
};

type Props<Row> = { label: string; columns: Column<Row>[]; rows: Row[]; keyOf: (row: Row) => string };

/** On a narrow screen it scrolls sideways by itself, never with the page. */
export function Table<Row>({ label, columns, rows, keyOf }: Props<Row>): ReactNode {
  const cell = "px-3 first:pl-4 last:pr-4 sm:first:pl-5 sm:last:pr-5";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section aria-label={label} tabIndex={0} className="-outline-offset-2 relative overflow-x-auto">
      <table className="w-full">
        <thead>
          <tr className="text-muted text-xs">
            {columns.map(({ header, end }) => (
              <th
                key={header}
                scope="col"
                className={clsx(cell, "py-2.5 font-medium", end ? "text-right" : "text-left")}
              >
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={keyOf(row)} className="border-t">
              {columns.map((column) => (
                <td
                  key={column.header}
                  className={clsx(cell, "py-2.5", column.end && "text-right tabular-nums", column.className)}
                >
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
