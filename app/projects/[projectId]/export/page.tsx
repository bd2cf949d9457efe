import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ExportForm } from "@/components/exports/export-form";
import { Page } from "@/components/ui/page";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";
import { listReleases } from "@/lib/features/releases/list-releases";

export const generateMetadata = titled("export");

export default async function ExportPage({
  params,
  searchParams,
}: ProjectPageProps<never, { release?: string }>): Promise<ReactNode> {
  const [{ projectId }, { release }] = await Promise.all([params, searchParams]);
  const [releases, sources] = await Promise.all([
    load(listReleases, { projectId }),
    load(listRatingSources, { projectId }),
  ]);
  const t = await getTranslations("exports");
  return (
    <Page title={t("title")} description={t("text")}>
      <ExportForm
        projectId={projectId}
        release={release}
        releases={releases.map(({ id, name }) => ({ value: id, label: name }))}
        sources={sources.map((source) => ({
          value: source.id,
          label:
            source.kind === "file"
              ? source.name
              : t(source.kind === "sample" ? "sample" : "conversationSample", {
                  number: source.sample.number,
                }),
        }))}
      />
    </Page>
  );
}
