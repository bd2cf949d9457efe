"use client";

import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { miningLimits } from "@/lib/domain/mining/rule";
import type { SourceRow } from "@/lib/features/mining/get-mining";
import { ActionButton } from "../form/action-button";
import { Card } from "../ui/card";
import { Table } from "../ui/table";

export function SourceTable({ projectId, sources }: { projectId: string; sources: SourceRow[] }): ReactNode {
  const t = useTranslations("mining.sources");
  const format = useFormatter();
  const kept = miningLimits.candidates;
  const remove = ({ id, credit }: SourceRow): ReactNode => (
    <ActionButton
      small
      variant="danger"
      route="DELETE /projects/{projectId}/mining/sources/{sourceId}"
      input={{ projectId, sourceId: id }}
      confirm={t("confirmRemove", { credit })}
    >
      {t("remove")}
    </ActionButton>
  );
  return (
    <Card flush>
      <Table
        label={t("title")}
        rows={sources}
        keyOf={({ id }) => id}
        columns={[
          { header: t("credit"), className: "written min-w-40 font-medium", cell: ({ credit }) => credit },
          { header: t("licence"), className: "written min-w-24 text-muted", cell: ({ licence }) => licence },
          {
            header: t("format"),
            className: "whitespace-nowrap text-muted",
            cell: (row) => t(`formats.${row.format}`),
          },
          { header: t("turns"), end: true, cell: ({ turnCount }) => format.number(turnCount) },
          {
            header: t("candidates"),
            end: true,
            cell: ({ foundCount }) =>
              foundCount > kept ? t("bestOf", { kept, foundCount }) : format.number(foundCount),
          },
          { header: t("actions"), end: true, cell: remove },
        ]}
      />
    </Card>
  );
}
