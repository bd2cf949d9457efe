import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { CalibrationDashboard } from "@/components/dashboards/calibration-dashboard";
import { buttonClass, LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { getCalibration } from "@/lib/features/calibration/get-calibration";
import { listRatingSources } from "@/lib/features/calibration/list-rating-sources";

export const generateMetadata = titled("calibration");

export default async function CalibrationPage({
  params,
  searchParams,
}: ProjectPageProps<never, { source?: string }>): Promise<ReactNode> {
  const { projectId } = await params;
  const sources = await load(listRatingSources, { projectId });
  const sourceId = (await searchParams).source ?? sources[0]?.id;
  const calibration = sourceId ? await load(getCalibration, { projectId, sourceId }) : null;
  const t = await getTranslations("calibration");
  const base = `/projects/${projectId}`;
  const choices = sources.map((source) => ({
    value: source.id,
    label: source.kind === "file" ? source.name : t("sample", { number: source.sample.number }),
  }));
  const scored = calibration?.source.kind === "file" || Boolean(calibration?.source.sample.scored);

  return (
    <Page title={t("title")} description={t("text")}>
      <div className="flex flex-wrap gap-2">
        {sourceId && <QuerySelect name="source" label={t("source")} value={sourceId} choices={choices} />}
        {scored && (
          <a
            className={buttonClass({})}
            download
            href={`/api/v1${base}/rating-sources/${sourceId}/ratings.csv`}
          >
            {t("download")}
          </a>
        )}
        <LinkButton href={`${base}/calibration/import`}>{t("import")}</LinkButton>
      </div>
      {calibration && scored ? (
        <CalibrationDashboard key={sourceId} calibration={calibration} />
      ) : (
        <Empty title={t("emptyTitle")} text={t(calibration ? "unscoredText" : "emptyText")}>
          <LinkButton variant="primary" href={`${base}/anchors`}>
            {t("toAnchors")}
          </LinkButton>
        </Empty>
      )}
    </Page>
  );
}
