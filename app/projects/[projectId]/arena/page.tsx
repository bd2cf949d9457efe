import Link from "next/link";
import type { ReactNode } from "react";
import { statusTones } from "@/components/admin/status-tones";
import { TableButton } from "@/components/arena/table-form";
import { TournamentButton } from "@/components/arena/tournament-form";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Table } from "@/components/ui/table";
import { getMe } from "@/lib/features/accounts/get-me";
import { listTournaments, type TournamentRow } from "@/lib/features/arena/list-tournaments";
import { listPlayers } from "@/lib/features/arena/open-table";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { load } from "../../../_server/load";
import { type ProjectPageProps, titled } from "../../../_server/page-props";
import { readerWords } from "../../../_server/reader-words";

export const generateMetadata = titled("arena");

export default async function ArenaPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const [{ projectId }, { say: t }] = await Promise.all([params, readerWords()]);
  const [tournaments, models, members, me] = await Promise.all([
    load(listTournaments, { projectId }),
    load(listProjectModels, { projectId }),
    load(listPlayers, { projectId }),
    load(getMe, {}),
  ]);
  const actions = (
    <>
      <TableButton {...{ projectId, models, members }} userId={me.id} />
      <TournamentButton projectId={projectId} models={models} />
    </>
  );
  const name = ({ id, number, name }: TournamentRow): ReactNode => (
    <Link className="link" href={`/projects/${projectId}/arena/${id}`}>
      {t("arena.label", { number, name })}
    </Link>
  );
  return (
    <Page title={t("arena.title")} description={t("arena.text")} actions={actions}>
      {tournaments.length === 0 ? (
        <Empty title={t("arena.emptyTitle")} text={t("arena.emptyText")} />
      ) : (
        <Card flush>
          <Table
            label={t("arena.title")}
            rows={tournaments}
            keyOf={({ id }) => id}
            columns={[
              { header: t("arena.form.name"), cell: name, className: "min-w-32" },
              {
                header: t("arena.games.title"),
                cell: ({ ended, games }) => t("arena.games.ended", { ended, games }),
              },
              {
                header: t("arena.form.players"),
                cell: ({ withPeople }) => t(withPeople ? "arena.withPeople" : "arena.agentsOnly"),
              },
              {
                header: t("arena.status"),
                cell: ({ status }) => <Badge tone={statusTones[status]}>{t(`runs.status.${status}`)}</Badge>,
              },
            ]}
          />
        </Card>
      )}
      {tournaments.some(({ status }) => status === "running") && <AutoRefresh />}
    </Page>
  );
}
