"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { CampaignTerms } from "@/lib/domain/campaign";
import { useWords } from "../dashboards/use-words";
import { FieldGroup, NumberField, TextField } from "../form/controls";
import type { FormValues } from "../form/form";
import { Card } from "../ui/card";
import { Table } from "../ui/table";

const tagsIn = (text: string): string[] => [...new Set(text.split(/[\s,;，、]+/).filter(Boolean))];
const cellName = (language: string, phenomenon: string): string => `target ${language} ${phenomenon}`;

export function readTargets(
  { text, number }: FormValues,
  phenomena: string[],
): Pick<CampaignTerms, "languages" | "targets"> {
  const languages = tagsIn(text("languages"));
  const cells = languages.flatMap((language) =>
    phenomena.map((phenomenon) => ({ phenomenon, language, pairs: number(cellName(language, phenomenon)) })),
  );
  return { languages, targets: cells.filter(({ pairs }) => pairs !== 0 && !Number.isNaN(pairs)) };
}

export function TargetFields({ terms, phenomena }: { terms: CampaignTerms; phenomena: string[] }): ReactNode {
  const words = useWords();
  const t = useTranslations("campaigns.form");
  const [languages, setLanguages] = useState(terms.languages.join(", "));
  const cell = (language: string, phenomenon: string): ReactNode => (
    <NumberField
      hideLabel
      className="w-24"
      name={cellName(language, phenomenon)}
      label={t("target", { phenomenon: words.name(phenomenon), language })}
      defaultValue={
        terms.targets.find((target) => target.language === language && target.phenomenon === phenomenon)
          ?.pairs
      }
    />
  );
  return (
    <Card title={t("targets")} description={t("targetsText")}>
      <TextField
        name="languages"
        label={t("languages")}
        hint={t("languagesHint")}
        value={languages}
        onChange={({ target }) => setLanguages(target.value)}
      />
      <FieldGroup name="targets" label={t("phenomenon")} hideLabel className="-mx-4 mt-3 sm:-mx-5">
        <Table
          label={t("phenomenon")}
          rows={phenomena}
          keyOf={(name) => name}
          columns={[
            { header: t("phenomenon"), className: "w-full py-1!", cell: words.name },
            ...tagsIn(languages).map((language) => ({
              header: language,
              className: "py-1!",
              cell: (name: string) => cell(language, name),
            })),
          ]}
        />
      </FieldGroup>
    </Card>
  );
}
