"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { FieldGroup, SelectField } from "../form/controls";
import { Button } from "../ui/button";

/** `key` keeps what was typed with its entry when an earlier one is removed. */
export type Entry<Kind> = { key: number; kind: Kind };

type Props<Kind> = {
  name: "strategies" | "decodings";
  kinds: { value: Kind; label: string }[];
  entries: Entry<Kind>[];
  onChange: (entries: Entry<Kind>[]) => void;
  fields: (at: string, kind: Kind) => ReactNode;
};

/** One axis of the grid: a list of choices, each with its options. */
export function AxisFields<Kind extends string>({
  name,
  kinds,
  entries,
  onChange,
  fields,
}: Props<Kind>): ReactNode {
  const t = useTranslations("experiments");
  function add(): void {
    const next = kinds.find(({ value }) => entries.every(({ kind }) => kind !== value)) ?? kinds[0];
    if (next)
      onChange([...entries, { key: Math.max(...entries.map(({ key }) => key)) + 1, kind: next.value }]);
  }
  return (
    <FieldGroup name={name} label={t(`${name}.title`)} hint={t("firstIsBaseline")} className="space-y-2">
      {entries.map((entry, index) => (
        <div key={entry.key} className="space-y-2 rounded-lg border p-3">
          <div className="flex items-center gap-2">
            <SelectField
              hideLabel
              className="flex-1"
              name={`${name}.${index}`}
              label={t(`${name}.numbered`, { number: index + 1 })}
              value={entry.kind}
              choices={kinds}
              onChange={({ target }) =>
                onChange(entries.with(index, { ...entry, kind: target.value as Kind }))
              }
            />
            {entries.length > 1 && (
              <Button
                small
                variant="quiet"
                aria-label={t(`${name}.remove`, { number: index + 1 })}
                onClick={() => onChange(entries.filter((other) => other !== entry))}
              >
                <X aria-hidden />
              </Button>
            )}
          </div>
          <div key={entry.kind} className="space-y-2">
            {fields(`${name}.${index}`, entry.kind)}
          </div>
        </div>
      ))}
      <Button small onClick={add}>
        <Plus aria-hidden />
        {t(`${name}.add`)}
      </Button>
    </FieldGroup>
  );
}
