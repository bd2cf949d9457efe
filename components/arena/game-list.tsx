"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Condition } from "@/lib/domain/avalon/method";
import { sides } from "@/lib/domain/avalon/rules";
import type { GameRow } from "@/lib/features/arena/list-games";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Table } from "../ui/table";

type Props = { projectId: string; games: GameRow[]; conditions: Condition[] };

export function GameList({ projectId, games, conditions }: Props): ReactNode {
  const t = useTranslations("arena");
  function standing({ ending, waiting, status, started }: GameRow): ReactNode {
    if (ending) return <Badge tone={ending === "good" ? "good" : "bad"}>{t(`endings.${ending}`)}</Badge>;
    if (status === "failed") return <Badge tone="warn">{t("games.failed")}</Badge>;
    return (
      <Badge tone={started ? "accent" : "neutral"}>
        {t(waiting ? "games.waiting" : started ? "games.playing" : "games.toCome")}
      </Badge>
    );
  }
  const link = ({ id, deal, seated, ending, waiting }: GameRow): ReactNode => (
    <Link
      className="link whitespace-nowrap"
      prefetch={false}
      href={`/projects/${projectId}/${seated && !ending ? "play" : "arena/games"}/${id}${waiting ? "?as=all" : ""}`}
    >
      {t("deal", { number: deal + 1 })}
    </Link>
  );
  return (
    <Card flush>
      <Table
        label={t("games.title")}
        rows={games}
        keyOf={({ id }) => id}
        columns={[
          { header: t("games.game"), cell: link },
          ...sides.map((side) => ({
            header: t(`sides.${side}`),
            cell: ({ condition }: GameRow) => conditions[condition]?.[side],
          })),
          { header: t("games.result"), cell: standing },
        ]}
      />
    </Card>
  );
}
