"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ComparisonRow } from "@/lib/features/arena/list-comparisons";
import { Passage } from "../pair/passage";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Table } from "../ui/table";
import { usePlayers } from "./use-players";

export function ComparisonCard({
  projectId,
  row,
  language,
}: {
  projectId: string;
  row: ComparisonRow;
  language: string;
}): ReactNode {
  const [t, players] = [useTranslations("arena"), usePlayers()];
  const { method, baseline, speeches, metrics, gameId, at, seat, role } = row;
  const winner = (won: boolean | null): string =>
    won === null ? t("comparisons.unread") : won ? method : baseline;
  const position = (
    <LinkButton
      small
      prefetch={false}
      href={`/projects/${projectId}/arena/games/${gameId}?as=${seat}&step=${at}`}
    >
      {t("comparisons.position")}
    </LinkButton>
  );
  return (
    <Card
      flush
      title={t("comparisons.speaker", { player: players.one(seat), role: t(`roles.${role}`) })}
      actions={position}
    >
      <div className="grid gap-4 p-4 sm:grid-cols-2 sm:px-5">
        {[method, baseline].map((name, index) => (
          <div key={name} className="min-w-0 space-y-1">
            <p className="text-muted text-xs">{name}</p>
            <Passage reply text={speeches[index] ?? ""} language={language} />
          </div>
        ))}
      </div>
      <Table
        label={t("comparisons.verdictsOn", { id: row.id.slice(0, 8) })}
        rows={metrics}
        keyOf={({ metric }) => metric}
        columns={[
          { header: t("columns.metric"), cell: ({ metric }) => t(`metrics.${metric}.title`) },
          { header: t("comparisons.judge"), cell: ({ judge }) => judge.map(winner).join(", ") },
          { header: t("comparisons.people"), cell: ({ people }) => people.map(winner).join(", ") },
        ]}
      />
    </Card>
  );
}
