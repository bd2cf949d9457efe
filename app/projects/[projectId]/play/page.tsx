import Link from "next/link";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { listSeats, type SeatRow } from "@/lib/features/arena/seats";
import { load } from "../../../_server/load";
import { type ProjectPageProps, titled } from "../../../_server/page-props";
import { getTranslations } from "../../../_server/translations";

export const generateMetadata = titled("play");

const stateTones = { open: "accent", stopped: "warn", over: "neutral" } as const;

export default async function PlayPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const [{ projectId }, t] = await Promise.all([params, getTranslations("arena")]);
  const seats = await load(listSeats, { projectId });
  const link = ({ gameId, name }: SeatRow): ReactNode => (
    <Link className="link" href={`/projects/${projectId}/play/${gameId}`}>
      {name}
    </Link>
  );
  return (
    <Page title={t("seat.title")} description={t("seat.text")}>
      {seats.length === 0 ? (
        <Empty title={t("seat.emptyTitle")} text={t("seat.emptyText")} />
      ) : (
        <Card flush>
          <Table
            label={t("seat.title")}
            rows={seats}
            keyOf={({ gameId }) => gameId}
            columns={[
              { header: t("games.game"), cell: link },
              {
                header: t("status"),
                cell: ({ state }) => <Badge tone={stateTones[state]}>{t(`seat.states.${state}`)}</Badge>,
              },
            ]}
          />
        </Card>
      )}
    </Page>
  );
}
