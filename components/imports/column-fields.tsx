"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { fieldAndLanguage, type ImportKind, importFields, translatable } from "@/lib/domain/import-fields";
import { limits } from "@/lib/domain/limits";
import { optionLetter } from "@/lib/domain/pair";
import type { Column } from "@/lib/formats/column-map";
import { type Choice, SelectField } from "../form/controls";
import { commonLanguages, useLanguageName } from "../form/use-language-name";
import { Badge } from "../ui/badge";

type Props = {
  kind: ImportKind;
  columns: Column[];
  /** What the person has changed, which the columns show only once the file has been read again. */
  chosen: Record<string, string>;
  onChange: (name: string, field: string) => void;
};

function useChoices(kind: ImportKind, most: number): (current: string) => Choice[] {
  const t = useTranslations("imports");
  const upTo = (limit: number): number[] =>
    Array.from({ length: kind === "pairs" ? Math.min(limit, most) : 0 }, (_, index) => index);
  const choices = [
    ...(kind === "pairs" ? [{ value: "keep", label: t("columns.keep") }] : []),
    { value: "ignore", label: t("columns.ignore") },
    ...importFields[kind].map((value) => ({ value, label: t(`fields.${value}`) })),
    ...upTo(limits.options).map((index) => ({
      value: `option_${index + 1}`,
      label: t("columns.option", { letter: optionLetter(index) }),
    })),
    ...upTo(limits.references).map((index) => ({
      value: `reference_${index + 1}`,
      label: t("columns.reference", { number: index + 1 }),
    })),
  ];
  return (current) =>
    choices.some(({ value }) => value === current)
      ? choices
      : [...choices, { value: current, label: current }];
}

export function ColumnFields({ kind, columns, chosen, onChange }: Props): ReactNode {
  const t = useTranslations("imports.columns");
  const nameOf = useLanguageName();
  const choicesFor = useChoices(kind, columns.length);
  return (
    <ul className="divide-y">
      {columns.map(({ name, field: read, guessed, example }) => {
        const own = Object.hasOwn(chosen, name) ? chosen[name] : undefined;
        const [field, language] = fieldAndLanguage(own ?? read ?? (kind === "pairs" ? "keep" : "ignore"));
        const languages = [...new Set([...commonLanguages, ...(language ? [language] : [])])];
        return (
          <li key={name} className="grid items-center gap-x-4 gap-y-1.5 px-4 py-2.5 sm:grid-cols-2 sm:px-5">
            <div className="min-w-0">
              <p className="truncate font-medium">
                <span className="mr-2">{name}</span>
                {guessed && !own && <Badge tone="warn">{t("guessed")}</Badge>}
              </p>
              <p className="truncate text-muted text-xs">{example}</p>
            </div>
            <div className="grid auto-cols-fr grid-flow-col gap-2">
              <SelectField
                hideLabel
                name={`columns.${name}`}
                label={t("fieldOf", { name })}
                choices={choicesFor(field)}
                value={field}
                onChange={({ target: { value } }) =>
                  onChange(name, language && translatable.test(value) ? `${value}:${language}` : value)
                }
              />
              {kind === "pairs" && translatable.test(field) && (
                <SelectField
                  hideLabel
                  name={`languages.${name}`}
                  label={t("languageOf", { name })}
                  choices={[
                    { value: "", label: t("anyLanguage") },
                    ...languages.map((value) => ({ value, label: nameOf(value) })),
                  ]}
                  value={language ?? ""}
                  onChange={({ target: { value } }) => onChange(name, value ? `${field}:${value}` : field)}
                />
              )}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
