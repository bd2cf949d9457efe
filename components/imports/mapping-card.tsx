"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ImportKind } from "@/lib/domain/import-fields";
import type { Mapping } from "@/lib/domain/mapping";
import type { ImportReport } from "@/lib/features/imports/import-report";
import { SelectField, TextField } from "../form/controls";
import { Card } from "../ui/card";
import { ColumnFields } from "./column-fields";

type Props = {
  kind: ImportKind;
  report: ImportReport;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
};

const fillable = {
  pairs: ["language", "phenomenon", "credit", "licence"],
  outputs: ["system"],
  ratings: ["criterion", "system"],
} as const;

export function MappingCard({ kind, report: { columns, sheets }, mapping, onChange }: Props): ReactNode {
  const t = useTranslations("imports");
  const has = (field: string): boolean => columns.some((column) => column.field?.split(":")[0] === field);
  function fill(field: string, value: string): void {
    const filled = Object.entries({ ...mapping.fill, [field]: value.trim() }).filter(
      ([, text]) => text !== "",
    );
    onChange({ ...mapping, fill: Object.fromEntries(filled) });
  }
  function choose(name: string, field: string): void {
    // A field has one column, so choosing it for this one frees the other.
    const others = Object.entries(mapping.columns ?? {}).filter(
      ([, taken]) => taken !== field || /^(keep|ignore)$|_score$/.test(field),
    );
    onChange({ ...mapping, columns: { ...Object.fromEntries(others), [name]: field } });
  }
  if (columns.length === 0 && !sheets) return null;
  return (
    <Card
      flush
      title={t("columns.title")}
      description={t(kind === "pairs" ? "columns.text" : "columns.textPlain")}
    >
      <ColumnFields kind={kind} columns={columns} chosen={mapping.columns ?? {}} onChange={choose} />
      <div className="space-y-4 border-t p-4 sm:px-5">
        <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
          {sheets && sheets.names.length > 1 && (
            <SelectField
              name="sheet"
              label={t("sheet")}
              choices={sheets.names.map((value) => ({ value, label: value }))}
              value={mapping.sheet ?? sheets.read}
              onChange={({ target }) => onChange({ ...mapping, columns: undefined, sheet: target.value })}
            />
          )}
          {has("answer") && (
            <SelectField
              name="answersFrom"
              label={t("answersFrom")}
              value={mapping.answersFrom ?? ""}
              onChange={({ target }) =>
                onChange({
                  ...mapping,
                  answersFrom: ([0, 1] as const).find((number) => String(number) === target.value),
                })
              }
              choices={[
                { value: "", label: t("fromFile") },
                ...[0, 1].map((number) => ({ value: String(number), label: t("from", { number }) })),
              ]}
            />
          )}
          {has("rater") && !has("rater_kind") && (
            <TextField
              name="judges"
              label={t("judges")}
              hint={t("judgesHint")}
              onChange={({ target }) =>
                onChange({
                  ...mapping,
                  judges: target.value.split(/[,，]/).flatMap((name) => name.trim() || []),
                })
              }
            />
          )}
          {fillable[kind].map((field) => (
            <TextField
              key={field}
              name={`fill.${field}`}
              label={t(`fields.${field}`)}
              hint={t("fillHint")}
              onChange={({ target }) => fill(field, target.value)}
            />
          ))}
        </div>
        {JSON.stringify(mapping) !== "{}" && (
          <details>
            <summary className="text-muted">{t("columns.script")}</summary>
            <p className="mt-2 text-muted text-xs">{t("columns.scriptHint")}</p>
            <pre className="mt-2 whitespace-pre-wrap break-all rounded-lg bg-sunken p-3 text-xs">
              {JSON.stringify(mapping, null, 2)}
            </pre>
          </details>
        )}
      </div>
    </Card>
  );
}
