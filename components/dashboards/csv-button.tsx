"use client";

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { CsvRow } from "@/lib/formats/write-csv";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { saveFile } from "../charts/save-file";
import { Button } from "../ui/button";

/** Unrounded, and empty where a figure is undefined. */
export function estimateCells(name: string, estimate: Estimate): CsvRow {
  const { low = null, high = null } = hasInterval(estimate) ? estimate : {};
  return { [name]: estimate.value, [`${name}_low`]: low, [`${name}_high`]: high };
}

export function CsvButton({
  name,
  simulated,
  rows,
}: {
  name: string;
  simulated: boolean;
  rows: CsvRow[];
}): ReactNode {
  const t = useTranslations("dashboards");
  async function download(): Promise<void> {
    const { writeCsv } = await import("@/lib/formats/write-csv");
    const marked = simulated ? rows.map((row) => ({ ...row, simulated })) : rows;
    saveFile(
      `${name}.csv`,
      simulated,
      new Blob([writeCsv(marked, Object.keys(marked[0] ?? {}))], { type: "text/csv" }),
    );
  }
  return (
    <Button small onClick={download}>
      <Download aria-hidden />
      {t("csv")}
    </Button>
  );
}
