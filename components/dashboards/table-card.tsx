"use client";

import clsx from "clsx";
import { Download } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import {
  type Cell,
  cellLines,
  type FigureColumn,
  type FigureTable,
  isRich,
  notesOf,
  shown,
} from "@/lib/figures/figure-table";
import { saveFile } from "../charts/save-file";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Table } from "../ui/table";
import { useWords } from "./use-words";

function Value({ cell, text }: { cell: Cell; text: string }): ReactNode {
  if (!isRich(cell)) return text;
  if ("text" in cell) return cell.tone ? <Badge tone={cell.tone}>{text}</Badge> : text;
  if (cell.estimate.value === null) return <span className="text-muted">{text}</span>;
  return (
    <data value={cell.estimate.value} className="font-medium">
      {text}
    </data>
  );
}

export function FigureCell({ cell, column }: { cell: Cell; column: FigureColumn }): ReactNode {
  const [text = "", ...below] = cellLines(cell, column, useWords());
  const { href, flag } = isRich(cell) ? cell : {};
  const value = <Value cell={cell} text={text} />;
  return (
    <span className={clsx("block", column.unit && "whitespace-nowrap")}>
      {href ? (
        <Link className="link" prefetch={false} href={href}>
          {value}
        </Link>
      ) : (
        value
      )}
      {below.map((line) => (
        <span
          key={line}
          className={clsx("block font-normal text-xs", line === flag ? "text-warn" : "text-muted")}
        >
          {line}
        </span>
      ))}
    </span>
  );
}

type Props = { table: FigureTable; simulated: boolean; actions?: ReactNode };

export function TableCard({ table, simulated, actions }: Props): ReactNode {
  const words = useWords();
  const { columns, rows } = shown(table);
  const notes = notesOf(table, words);
  async function download(): Promise<void> {
    const { tableCsv } = await import("@/lib/figures/table-csv");
    saveFile(`${table.name}.csv`, simulated, new Blob([tableCsv(table, simulated)], { type: "text/csv" }));
  }
  const buttons = (
    <>
      {actions}
      <Button small onClick={download}>
        <Download aria-hidden />
        {words.say("dashboards.csv")}
      </Button>
    </>
  );
  return (
    <Card flush title={table.title} description={table.description} actions={buttons}>
      <Table
        label={table.title}
        rows={[...rows.entries()]}
        keyOf={([index]) => String(index)}
        columns={columns.map((column, index) => ({
          header: column.header,
          end: column.unit !== undefined,
          className: clsx("align-top", index === 0 && "min-w-32", index > 0 && column.unit && "pl-1!"),
          cell: ([, row]) => <FigureCell cell={row[index] ?? null} column={column} />,
        }))}
      />
      {notes.length > 0 && (
        <div className="space-y-1 border-t px-4 py-3 text-muted text-xs sm:px-5">
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
    </Card>
  );
}
