"use client";

import { type ReactNode, useState } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { confusionDrawing } from "@/lib/figures/confusion-drawing";
import { intervalDrawing } from "@/lib/figures/interval-drawing";
import { hasInterval } from "@/lib/stats/estimate";
import { Chart } from "../charts/chart";
import { SelectField } from "../form/controls";
import { Card } from "../ui/card";
import { CalibrationTable, type LabelledRow } from "./calibration-table";
import { Finding } from "./finding";
import { useReleaseNotes } from "./use-release-notes";

type Props = { calibration: Calibration; rows: LabelledRow[] };

function Verdict({ calibration: { source, release, trustBar }, rows }: Props): ReactNode {
  const t = useTranslations("calibration");
  const format = useFormatter();
  const releaseNotes = useReleaseNotes(release);
  const judge = rows[0]?.judge;
  const clauses = (["trusted", "untrusted", "undecided"] as const).flatMap((trust) => {
    const names = rows.filter((row) => row.trust === trust).map(({ label }) => label);
    return names.length > 0
      ? [t(`finding.${trust}`, { judge: judge ?? "", criteria: format.list(names) })]
      : [];
  });
  const sample = source.kind === "sample" ? source.sample : null;
  return (
    <Finding
      headline={judge ? clauses.join(" ") : t("finding.noJudge")}
      notes={[
        t("finding.rule", { bar: trustBar }),
        sample &&
          t("finding.sample", {
            scored: sample.scored,
            anchors: sample.anchors,
            population: sample.population,
            seed: String(sample.seed),
          }),
        sample && sample.notBlind > 0 && t("finding.notBlind", { count: sample.notBlind }),
        !sample && t("finding.imported"),
        ...releaseNotes,
      ]}
    />
  );
}

function AgreementChart({ calibration: { simulated, trustBar }, rows }: Props): ReactNode {
  const t = useTranslations("calibration");
  const format = useFormatter();
  const lows = rows
    .flatMap(({ spearman, humanAlpha }) => [spearman, humanAlpha])
    .map((e) => (hasInterval(e) ? e.low : (e.value ?? 0)));
  const draw = intervalDrawing({
    rows: rows.map(({ label, spearman, humanAlpha }) => ({ label, estimates: [spearman, humanAlpha] })),
    series: [t("judgeSeries"), t("humanSeries")],
    axis: t("axis"),
    domain: [Math.floor(Math.min(0, ...lows) * 10) / 10, 1],
    tickFormat: (value) => format.number(value),
    threshold: { value: trustBar, label: t("bar") },
  });
  return (
    <Card
      title={t("chartTitle")}
      description={
        rows.some(({ spearman, humanAlpha }) =>
          [spearman, humanAlpha].some((e) => e.value !== null && !hasInterval(e)),
        ) && t("hollow")
      }
    >
      <Chart name="agreement" title={t("chartTitle")} simulated={simulated} draw={draw} />
    </Card>
  );
}

function ConfusionMatrices({ calibration: { simulated, source }, rows }: Props): ReactNode {
  const t = useTranslations("calibration");
  const scored = rows.filter(({ pairs }) => pairs > 0);
  if (scored.length === 0) return null;
  const axes = { lowest: source.scale.min, judgeAxis: t("judgeScore"), humanAxis: t("humanScore") };
  return (
    <Card title={t("confusionTitle")} description={t("confusionText")}>
      <div className="grid gap-x-6 gap-y-3 sm:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]">
        {scored.map(({ label, confusion, pairs }) => {
          const agreed = confusion.reduce((sum, row, index) => sum + (row[index] ?? 0), 0);
          return (
            <div key={label} className="min-w-0">
              <h3 className="truncate font-medium">{label}</h3>
              <p className="mb-1 text-muted text-xs">{t("agreed", { agreed, pairs })}</p>
              <Chart
                name={`confusion-${label}`}
                title={t("confusionOf", { criterion: label })}
                simulated={simulated}
                paperWidth={260}
                draw={confusionDrawing({ confusion, ...axes })}
              />
            </div>
          );
        })}
      </div>
    </Card>
  );
}

export function CalibrationDashboard({ calibration }: { calibration: Calibration }): ReactNode {
  const t = useTranslations("calibration");
  const { criteria, simulated } = calibration;
  const judges = [...new Set(criteria.flatMap(({ judge }) => judge ?? []))];
  const [judge, setJudge] = useState(judges[0]);
  const versioned = (name: string): boolean =>
    new Set(criteria.filter((row) => row.criterion === name).map((row) => row.rubricVersion)).size > 1;
  const rows = criteria
    .filter((row) => row.judge === null || row.judge === judge)
    .toSorted(
      (a, b) => Number(a.judge === null) - Number(b.judge === null) || b.n + b.unscored - a.n - a.unscored,
    )
    .map((row) => ({
      ...row,
      label: versioned(row.criterion)
        ? t("withVersion", { criterion: row.criterion, version: row.rubricVersion ?? "?" })
        : row.criterion,
    }));
  return (
    <>
      {judges.length > 1 && (
        <SelectField
          name="judge"
          className="max-w-xs"
          label={t("judge")}
          value={judge}
          onChange={(event) => setJudge(event.target.value)}
          choices={judges.map((name) => ({ value: name, label: name }))}
        />
      )}
      <Verdict calibration={calibration} rows={rows} />
      <AgreementChart calibration={calibration} rows={rows} />
      <CalibrationTable rows={rows} simulated={simulated} />
      <ConfusionMatrices calibration={calibration} rows={rows} />
    </>
  );
}
