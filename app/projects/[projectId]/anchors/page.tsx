import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { AnchorsButton } from "@/components/admin/anchors-button";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Facts } from "@/components/ui/facts";
import { Page } from "@/components/ui/page";
import { Progress } from "@/components/ui/progress";
import { listAnchorSamples } from "@/lib/features/anchors/list-anchor-samples";
import type { SampleRow } from "@/lib/features/anchors/summarise-samples";
import { getChecklist } from "@/lib/features/projects/get-checklist";
import { listRuns } from "@/lib/features/runs/list-runs";

export const generateMetadata = titled("anchors");

export default async function AnchorsPage({ params }: ProjectPageProps): Promise<ReactNode> {
  const input = await params;
  const [samples, allRuns, { scorers }] = await Promise.all([
    load(listAnchorSamples, input),
    load(listRuns, input),
    load(getChecklist, input),
  ]);
  const t = await getTranslations("anchors");
  const base = `/projects/${input.projectId}`;
  const runs = allRuns.filter(({ status, replies }) => status === "finished" && replies > 0);
  const buttons = ({ id, answers, anchors, overlap }: SampleRow): ReactNode => (
    <>
      {answers < anchors * overlap && (
        <LinkButton small href={`${base}/score`}>
          {t("scoreYourself")}
        </LinkButton>
      )}
      <LinkButton small href={`${base}/calibration?source=${id}`}>
        {t("toCalibration")}
      </LinkButton>
    </>
  );
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={runs.length > 0 && <AnchorsButton projectId={input.projectId} runs={runs} scorers={scorers} />}
    >
      {samples.length === 0 && (
        <Empty title={t("emptyTitle")} text={t(runs.length > 0 ? "emptyText" : "needsRun")}>
          {runs.length === 0 && <LinkButton href={`${base}/runs`}>{t("toRuns")}</LinkButton>}
        </Empty>
      )}
      {samples.map((sample) => (
        <Card
          key={sample.id}
          title={t("label", { number: sample.number })}
          description={sample.systems.join(", ")}
          actions={buttons(sample)}
        >
          <div className="space-y-4">
            <Progress label={t("scorings")} done={sample.answers} total={sample.anchors * sample.overlap} />
            <Facts
              facts={[
                [t("scorings"), t("of", { part: sample.answers, whole: sample.anchors * sample.overlap })],
                [t("drawn"), t("of", { part: sample.anchors, whole: sample.population })],
                [t("overlap"), sample.overlap],
                [t("seed"), sample.seed],
                [t("notBlind"), sample.notBlind],
                [t("tuning"), sample.tuning],
              ]}
            />
          </div>
        </Card>
      ))}
    </Page>
  );
}
