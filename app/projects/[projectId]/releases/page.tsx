import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ReleaseButton } from "@/components/admin/release-button";
import { ReleaseFacts } from "@/components/releases/release-facts";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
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
  const ofSplits = await getTranslations("splits");
  const actionsOf = (releaseId: string): ReactNode => (
    <>
      <LinkButton small href={`/projects/${projectId}/releases/${releaseId}`}>
        {t("open")}
      </LinkButton>
      <LinkButton small href={`/projects/${projectId}/runs`}>
        {t("toRuns")}
      </LinkButton>
    </>
  );
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={
        accepted > 0 && (
          <ReleaseButton
            projectId={projectId}
            accepted={accepted}
            number={releases.length + 1}
            earlier={releases.some(({ hasSplits }) => hasSplits)}
          />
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
          description={[
            t("frozenOn", { date: release.createdAt }),
            ...(release.hasSplits
              ? [
                  ofSplits("summary", {
                    train: release.train,
                    validation: release.validation,
                    test: release.test,
                  }),
                ]
              : []),
          ].join(" · ")}
          actions={actionsOf(release.id)}
        >
          <ReleaseFacts release={release} />
        </Card>
      ))}
    </Page>
  );
}
