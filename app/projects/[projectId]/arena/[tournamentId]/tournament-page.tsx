import Link from "next/link";
import type { ReactNode } from "react";
import { JobStatus } from "@/components/admin/job-status";
import { SampleButton } from "@/components/arena/sample-button";
import { LinkButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { TournamentView } from "@/lib/features/arena/get-tournament";
import { getChecklist } from "@/lib/features/projects/get-checklist";
import { load } from "../../../../_server/load";
import { getTranslations } from "../../../../_server/translations";

type Props = {
  projectId: string;
  tournament: TournamentView;
  tab: "results" | "games" | "comparisons";
  children: ReactNode;
};

/** The frame of a tournament's three pages. */
export async function TournamentPage({ projectId, tournament, tab, children }: Props): Promise<ReactNode> {
  const t = await getTranslations("arena");
  const { id: tournamentId, progress, sample, comparisons, held, ended, games, settings } = tournament;
  const base = `/projects/${projectId}/arena/${tournamentId}`;
  const drawable = !sample && comparisons > 0 && progress.status === "finished";
  const actions = (
    <>
      <LinkButton href={`/projects/${projectId}/arena`}>{t("back")}</LinkButton>
      {drawable && (
        <SampleButton
          {...{ projectId, tournamentId }}
          scorers={(await load(getChecklist, { projectId })).scorers}
        />
      )}
      {sample && (
        <LinkButton href={`/projects/${projectId}/calibration?source=${tournamentId}`}>
          {t("sample.toCalibration")}
        </LinkButton>
      )}
    </>
  );
  const tabs = [
    { href: base, label: t("results"), current: tab === "results" },
    { href: `${base}/games`, label: t("games.title"), count: games, current: tab === "games" },
    ...(comparisons > 0
      ? [
          {
            href: `${base}/comparisons`,
            label: t("comparisons.title"),
            count: comparisons,
            current: tab === "comparisons",
          },
        ]
      : []),
  ];
  return (
    <Page title={t("label", { number: tournament.number, name: tournament.name })} actions={actions}>
      <JobStatus
        title={t("games.endedOf", { ended, games })}
        description={t("setting", {
          players: settings.roles.length,
          conditions: settings.conditions.length,
          deals: settings.deals,
        })}
        progress={progress}
        job={{ projectId, tournamentId }}
      >
        {held > 0 && (
          <Notice tone="accent">
            <Link className="link" href={`${base}/games`}>
              {t("held.count", { count: held })}
            </Link>
          </Notice>
        )}
      </JobStatus>
      <Tabs label={t("views")} tabs={tabs} stay />
      {children}
    </Page>
  );
}
