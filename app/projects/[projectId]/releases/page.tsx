import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ReleaseButton } from "@/components/admin/release-button";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Facts } from "@/components/ui/facts";
import { Page } from "@/components/ui/page";
import { getChecklist } from "@/lib/features/projects/get-checklist";
import { listReleases } from "@/lib/features/releases/list-releases";

export const generateMetadata = titled("releases");

export default async function ReleasesPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const { projectId } = await params;
  const [releases, { accepted }] = await Promise.all([
    load(listReleases, { projectId }),
    load(getChecklist, { projectId }),
  ]);
  const t = await getTranslations("releases");
  const counts = ["pairs", "understanding", "generation", "hard", "unvalidated", "modelWritten"] as const;
  const run = (
    <LinkButton small href={`/projects/${projectId}/runs`}>
      {t("toRuns")}
    </LinkButton>
  );
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={
        accepted > 0 && (
          <ReleaseButton projectId={projectId} accepted={accepted} number={releases.length + 1} />
        )
      }
    >
      {releases.length === 0 && (
        <Empty title={t("emptyTitle")} text={t("emptyText", { count: accepted })}>
          {accepted === 0 && <LinkButton href={`/projects/${projectId}/pairs`}>{t("toPairs")}</LinkButton>}
        </Empty>
      )}
      {releases.map((release) => (
        <Card
          key={release.id}
          title={release.name}
          description={t("frozenOn", { date: release.createdAt })}
          actions={run}
        >
          <Facts facts={counts.map((name) => [t(`counts.${name}`), release[name]])} />
          <p className="mt-4 text-muted text-xs">{t("hash")}</p>
          <p className="break-all font-mono text-xs">{release.hash}</p>
        </Card>
      ))}
    </Page>
  );
}
