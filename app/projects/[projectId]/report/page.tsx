import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ReportButton } from "@/components/dashboards/report-button";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";
import { listGapRuns } from "@/lib/features/gap/list-gap-runs";
import { getProject } from "@/lib/features/projects/get-project";
import { listReleases } from "@/lib/features/releases/list-releases";

export const generateMetadata = titled("report");

export default async function ReportPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const [{ simulated }, releases, runs, sources] = await Promise.all([
    load(getProject, input),
    load(listReleases, input),
    load(listGapRuns, input),
    load(listRatingSources, input),
  ]);
  const t = await getTranslations("report");
  const base = `/projects/${input.projectId}`;
  const subjects = [
    ...releases.flatMap(({ id, name, pairs }) => {
      const systems = new Set(
        runs.filter((run) => run.releaseId === id && run.status === "finished").map(({ system }) => system),
      );
      const text = t("releaseText", { pairs, systems: [...systems].reverse().join(", ") });
      return systems.size > 0
        ? { path: `releases/${id}`, flag: `--release ${id}`, title: t("release", { name }), text }
        : [];
    }),
    ...sources.flatMap((source) =>
      source.kind === "conversations" && source.sample.scored > 0
        ? {
            path: `rating-sources/${source.id}`,
            flag: `--ratings ${source.id}`,
            title: t("conversations", { number: source.sample.number }),
            text: source.sample.systems.join(", "),
          }
        : [],
    ),
    ...sources.flatMap((source) =>
      source.kind === "file"
        ? {
            path: `rating-sources/${source.id}`,
            flag: `--ratings ${source.id}`,
            title: t("file", { name: source.name }),
            text: t("fileText"),
          }
        : [],
    ),
  ];
  return (
    <Page title={t("title")} description={t("text")}>
      {subjects.length === 0 && (
        <Empty title={t("emptyTitle")} text={t("emptyText")}>
          <LinkButton variant="primary" href={`${base}/runs`}>
            {t("toRuns")}
          </LinkButton>
        </Empty>
      )}
      {subjects.map(({ path, flag, title, text }) => {
        const command = `bin/implicata report --project ${input.projectId} ${flag}`;
        return (
          <Card
            key={path}
            title={title}
            description={text}
            actions={<ReportButton href={`/api/v1${base}/${path}/report.html`} simulated={simulated} />}
          >
            <p className="mb-1 text-muted text-xs">{t("command")}</p>
            <code className="block select-all rounded-lg bg-sunken p-3 text-xs [overflow-wrap:anywhere]">
              {command}
            </code>
          </Card>
        );
      })}
    </Page>
  );
}
