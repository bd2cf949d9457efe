import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ImportForm } from "@/components/imports/import-form";
import { ImportStatus } from "@/components/imports/import-status";
import { ProblemTable } from "@/components/imports/problem-table";
import { AutoRefresh } from "@/components/ui/auto-refresh";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import { importKinds } from "@/lib/domain/import-fields";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { getImport, listImports } from "@/lib/features/imports/get-import";
import { listReleases } from "@/lib/features/releases/list-releases";

export const generateMetadata = titled("import");

async function OneImport({
  projectId,
  importId,
}: {
  projectId: string;
  importId: string;
}): Promise<ReactNode> {
  const job = await load(getImport, { projectId, importId });
  const t = await getTranslations("imports");
  return (
    <Page
      title={t("title")}
      actions={
        <LinkButton href={`/projects/${projectId}/import?kind=${job.plan.kind}`}>{t("another")}</LinkButton>
      }
    >
      <ImportStatus projectId={projectId} job={job} />
      <ProblemTable
        title={t("problems")}
        problems={job.report?.problems ?? []}
        count={job.report?.problemCount}
      />
      <ProblemTable title={t("warnings")} problems={job.report?.warnings ?? []} />
      {job.status === "running" && <AutoRefresh />}
    </Page>
  );
}

export default async function ImportPage({
  params,
  searchParams,
}: ProjectPageProps<never, { kind?: string; id?: string }>): Promise<ReactNode> {
  const [{ projectId }, query] = await Promise.all([params, searchParams]);
  if (query.id) return <OneImport projectId={projectId} importId={query.id} />;
  const kind = importKinds.find((name) => name === query.kind) ?? "pairs";
  const [jobs, releases, judges] = await Promise.all([
    load(listImports, { projectId }),
    kind === "outputs" ? load(listReleases, { projectId }) : [],
    load(listProjectModels, { projectId }),
  ]);
  const t = await getTranslations("imports");
  const choices = (rows: { id: string; name: string }[]): { value: string; label: string }[] =>
    rows.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Page title={t("title")} description={t("text")}>
      <Tabs
        label={t("kinds.label")}
        tabs={importKinds.map((name) => ({
          href: `?kind=${name}`,
          label: t(`kinds.${name}`),
          current: name === kind,
        }))}
      />
      {kind === "outputs" && releases.length === 0 ? (
        <Empty title={t("noReleaseTitle")} text={t("noReleaseText")}>
          <LinkButton href={`/projects/${projectId}/releases`}>{t("toReleases")}</LinkButton>
        </Empty>
      ) : (
        <ImportForm
          key={kind}
          projectId={projectId}
          kind={kind}
          releases={choices(releases)}
          judges={choices(judges)}
        />
      )}
      {jobs.length > 0 && <h2 className="pt-4 font-semibold text-base">{t("recent")}</h2>}
      {jobs.map((job) => (
        <ImportStatus key={job.id} projectId={projectId} job={job} />
      ))}
      {jobs.some(({ status }) => status === "running") && <AutoRefresh />}
    </Page>
  );
}
