"use client";

import clsx from "clsx";
import { Link2, Plus, X } from "lucide-react";
import type { ClipboardEvent, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { pasteCells, withColumn, withoutColumn } from "@/lib/domain/templates/edit-table";
import { type SlotTable, templateLimits } from "@/lib/domain/templates/template";
import { FieldGroup } from "../form/controls";
import { Button } from "../ui/button";

type Props = {
  index: number;
  table: SlotTable;
  language: string;
  onChange: (table: SlotTable) => void;
  onRemove: () => void;
};

/** 16px on phones, below which iOS zooms in on focus. */
const cellClass =
  "block w-full min-w-0 px-2.5 py-1.5 text-base -outline-offset-2 placeholder:text-muted sm:text-sm";

function Remove({ label, onClick }: { label: string; onClick: () => void }): ReactNode {
  return (
    <Button variant="quiet" small className="px-2!" aria-label={label} onClick={onClick}>
      <X aria-hidden />
    </Button>
  );
}

/** A column for each slot, and a row for each set of values that go together. */
export function SlotTableFields({ index, table, language, onChange, onRemove }: Props): ReactNode {
  const t = useTranslations("templates.editor");
  const { slots, rows } = table;
  const columns = slots.map((slot, column) => ({ slot, column, label: slot || String(column + 1) }));
  function paste(event: ClipboardEvent, row: number, column: number): void {
    const text = event.clipboardData.getData("text/plain");
    if (!/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    onChange(pasteCells(table, row, column, text));
  }
  return (
    <FieldGroup name={`tables.${index}`} label={t("table", { number: index + 1 })} className="space-y-2">
      <div className="relative overflow-x-auto">
        <table className="w-full border-collapse">
          <thead>
            <tr>
              {columns.map(({ slot, column, label }) => (
                <th key={column} scope="col" className="min-w-40 border border-edge bg-sunken">
                  <div className="flex">
                    <input
                      aria-label={t("slotName", { number: column + 1 })}
                      placeholder={t("slotPlaceholder")}
                      className={clsx(cellClass, "font-medium font-mono")}
                      value={slot}
                      onChange={({ target }) => onChange({ rows, slots: slots.with(column, target.value) })}
                    />
                    {slots.length > 1 && (
                      <Remove
                        label={t("removeSlot", { slot: label })}
                        onClick={() => onChange(withoutColumn(table, column))}
                      />
                    )}
                  </div>
                </th>
              ))}
              <td className="w-8" />
            </tr>
          </thead>
          <tbody>
            {Array.from(rows.entries(), ([row, values]) => (
              <tr key={row} className="align-top">
                {columns.map(({ column, label }) => (
                  <td key={column} className="border border-edge">
                    <textarea
                      aria-label={t("value", { slot: label, row: row + 1 })}
                      lang={language}
                      rows={1}
                      style={{ fieldSizing: "content" }}
                      className={clsx(cellClass, "resize-none")}
                      value={values[column] ?? ""}
                      onPaste={(event) => paste(event, row, column)}
                      onChange={({ target }) =>
                        onChange({ slots, rows: rows.with(row, values.with(column, target.value)) })
                      }
                    />
                  </td>
                ))}
                <td>
                  {rows.length > 1 && (
                    <Remove
                      label={t("removeRow", { row: row + 1 })}
                      onClick={() => onChange({ slots, rows: rows.toSpliced(row, 1) })}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div className="flex flex-wrap gap-1">
        <Button
          variant="quiet"
          small
          onClick={() => onChange({ slots, rows: [...rows, slots.map(() => "")] })}
        >
          <Plus aria-hidden />
          {t("addRow")}
        </Button>
        {slots.length < templateLimits.slotsInTable && (
          <Button variant="quiet" small onClick={() => onChange(withColumn(table))}>
            <Link2 aria-hidden />
            {t("addLinked")}
          </Button>
        )}
        <Button variant="quiet" small className="ml-auto" onClick={onRemove}>
          {t("removeTable")}
        </Button>
      </div>
    </FieldGroup>
  );
}
