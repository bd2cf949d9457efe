"use client";

import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { Gap } from "@/lib/features/gap/get-gap";
import { intervalDrawing } from "@/lib/figures/interval-drawing";
import { Chart } from "../charts/chart";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { useUnitFormat } from "./estimate-text";
import { Finding } from "./finding";
import { CriteriaTable, HalvesTable } from "./gap-tables";
import { useReleaseNotes } from "./use-release-notes";

export function GapDashboard({ projectId, gap }: { projectId: string; gap: Gap }): ReactNode {
  const t = useTranslations("gap");
  const format = useFormatter();
  const share = useUnitFormat("share");
  const releaseNotes = useReleaseNotes(gap.release);
  const { run, phenomena, simulated } = gap;
  const { understanding: u, generation: g } = gap.all;

  const headline = [
    u.accuracy.value !== null &&
      t("finding.understood", { system: run.system, share: share(u.accuracy.value), n: u.n }),
    g.passRate.value !== null && t("finding.passed", { share: share(g.passRate.value), n: g.n }),
    g.passRate.value === null && g.unscored + g.missing > 0 && t("finding.noneScored"),
  ].filter(Boolean);
  const draw = intervalDrawing({
    rows: phenomena.map((row) => ({
      label: row.phenomenon,
      estimates: [row.understanding.accuracy, row.generation.passRate],
    })),
    series: [t("understandingSeries"), t("generationSeries")],
    axis: t("axis"),
    domain: [0, 1],
    tickFormat: (value) => format.number(value, { style: "percent" }),
  });

  return (
    <>
      {run.status !== "finished" && (
        <Notice tone="warn">{t("unfinished", { done: run.done, calls: run.calls })}</Notice>
      )}
      <Finding
        headline={headline.join(" ") || t("finding.nothing")}
        notes={[
          u.chance !== null && t("finding.chance", { share: share(u.chance) }),
          u.n > 0 && g.n > 0 && t("finding.twoScales"),
          u.unreadable > 0 && t("finding.unreadable", { count: u.unreadable }),
          u.missing > 0 && t("finding.questionsMissing", { count: u.missing }),
          g.missing > 0 && t("finding.repliesMissing", { count: g.missing }),
          g.unscored > 0 && t("finding.unscored", { count: g.unscored }),
          run.judge && t("finding.judge", { judge: run.judge }),
          ...releaseNotes,
        ]}
      />
      <Card title={t("chartTitle")}>
        <Chart name="gap" title={t("chartTitle")} simulated={simulated} draw={draw} />
      </Card>
      <HalvesTable projectId={projectId} gap={gap} />
      <CriteriaTable projectId={projectId} gap={gap} />
    </>
  );
}
