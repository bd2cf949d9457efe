"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { splits } from "@/lib/domain/splits/splitting";
import type { ReleaseDetail, SplitRow } from "@/lib/features/releases/get-release";
import { useWords } from "../dashboards/use-words";
import { useLanguageName } from "../form/use-language-name";
import { Card } from "../ui/card";
import { Table } from "../ui/table";

export function SplitTables({
  byPhenomenon,
  byLanguage,
}: Pick<ReleaseDetail, "byPhenomenon" | "byLanguage">): ReactNode {
  const t = useTranslations("splits");
  const words = useWords();
  const languageName = useLanguageName();
  const table = (
    by: "phenomenon" | "language",
    rows: SplitRow[],
    nameOf: (name: string) => string,
  ): ReactNode => (
    <Card flush title={t(`by.${by}.title`)} description={t(`by.${by}.text`)}>
      <Table
        label={t(`by.${by}.title`)}
        rows={rows}
        keyOf={({ name }) => name}
        columns={[
          { header: t(`by.${by}.column`), className: "w-full", cell: ({ name }) => nameOf(name) },
          ...splits.map((split) => ({
            header: t(`names.${split}`),
            end: true,
            className: "min-w-16",
            cell: (row: SplitRow) => words.number(row[split], "count"),
          })),
        ]}
      />
    </Card>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      {table("phenomenon", byPhenomenon, words.name)}
      {table("language", byLanguage, languageName)}
    </div>
  );
}
