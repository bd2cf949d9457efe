"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { CalibrationRow } from "@/lib/features/calibration/get-calibration";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Table } from "../ui/table";
import { CsvButton, estimateCells } from "./csv-button";
import { EstimateText, Reasons } from "./estimate-text";

export type LabelledRow = CalibrationRow & { label: string };

const tones = { trusted: "good", untrusted: "bad", undecided: "warn" } as const;
const ofJudge = ["spearman", "kendall", "pearson", "kappa", "kappaLinear", "kappaQuadratic"] as const;
const statistics = [...ofJudge, "humanAlpha"] as const;

export function CalibrationTable({
  rows,
  simulated,
}: {
  rows: LabelledRow[];
  simulated: boolean;
}): ReactNode {
  const t = useTranslations("calibration");
  const csvRows = rows.map((row) => ({
    criterion: row.criterion,
    rubric_version: row.rubricVersion,
    judge: row.judge,
    verdict: row.trust,
    n: row.n,
    unscored: row.unscored,
    ...Object.assign({}, ...statistics.map((name) => estimateCells(name, row[name]))),
    humanAlpha_n: row.humanAlphaN,
  }));
  const criterion = (row: LabelledRow): ReactNode => (
    <div className="space-y-0.5">
      <p className="font-medium">{row.label}</p>
      <Badge tone={tones[row.trust]}>{t(`trust.${row.trust}`)}</Badge>
    </div>
  );
  const count = ({ n, unscored }: LabelledRow): ReactNode => (
    <>
      {n}
      {unscored > 0 && (
        <span className="block whitespace-nowrap text-muted text-xs">
          {t("unscored", { count: unscored })}
        </span>
      )}
    </>
  );
  return (
    <Card
      flush
      title={t("tableTitle")}
      actions={<CsvButton name="agreement" simulated={simulated} rows={csvRows} />}
    >
      <Table
        label={t("tableTitle")}
        rows={rows}
        keyOf={({ label }) => label}
        columns={[
          { header: t("criterion"), cell: criterion },
          { header: t("n"), end: true, className: "align-top", cell: count },
          ...statistics.map((name) => ({
            header: t(`statistics.${name}`),
            end: true,
            className: "align-top pl-1!",
            cell: (row: LabelledRow) => (
              <EstimateText
                unit="coefficient"
                estimate={row[name]}
                n={name === "humanAlpha" ? row.humanAlphaN : undefined}
              />
            ),
          })),
        ]}
      />
      <Reasons estimates={rows.flatMap((row) => statistics.map((name) => row[name]))}>
        <p>{t("tableNote")}</p>
      </Reasons>
    </Card>
  );
}
