import type { ReactNode } from "react";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { PairLink } from "@/components/pair/pair-link";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Table } from "@/components/ui/table";
import type { ReleasePair } from "@/lib/features/releases/list-release-pairs";

export async function ReleasePairs({
  projectId,
  rows,
}: {
  projectId: string;
  rows: ReleasePair[];
}): Promise<ReactNode> {
  const [words, t] = await Promise.all([readerWords(), getTranslations("splits")]);
  if (rows.length === 0) return <Empty title={t("pairs.emptyTitle")} text={t("pairs.emptyText")} />;
  function placed({ split, before }: ReleasePair): ReactNode {
    if (!split) return before && t("pairs.was", { split: t(`names.${before}`) });
    const to = t(`names.${split}`);
    return before && before !== split ? t("pairs.moved", { from: t(`names.${before}`), to }) : to;
  }
  return (
    <Card flush>
      <Table
        label={t("pairs.title")}
        rows={rows}
        keyOf={({ pairId }) => pairId}
        columns={[
          {
            header: t("pairs.pair"),
            className: "w-full min-w-56",
            cell: (row) => <PairLink projectId={projectId} {...row} />,
          },
          { header: t("pairs.split"), className: "whitespace-nowrap", cell: placed },
          {
            header: t("by.phenomenon.column"),
            className: "min-w-48 text-muted",
            cell: ({ phenomenon }) => words.names(phenomenon),
          },
          { header: t("pairs.revision"), end: true, cell: ({ revision }) => revision },
        ]}
      />
    </Card>
  );
}
