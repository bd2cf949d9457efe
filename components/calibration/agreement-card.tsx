"use client";

import type { ReactNode } from "react";
import { agreementChart } from "@/lib/figures/calibration-charts";
import type { Labelled } from "@/lib/figures/calibration-rows";
import type { CalibrationRow } from "@/lib/stats/calibration";
import { hasInterval } from "@/lib/stats/estimate";
import { Chart } from "../charts/chart";
import { useWords } from "../dashboards/use-words";
import { Card } from "../ui/card";

type Props = {
  rows: Labelled<CalibrationRow>[];
  name: string;
  title: string;
  bar: number;
  simulated: boolean;
};

export function AgreementCard({ rows, simulated, ...about }: Props): ReactNode {
  const words = useWords();
  const hollow = rows.some(
    ({ trust, spearman, humanAlpha }) =>
      trust !== null && [spearman, humanAlpha].some((e) => e.value !== null && !hasInterval(e)),
  );
  return (
    <Card title={about.title} description={hollow && words.say("calibration.hollow")}>
      <Chart {...agreementChart(rows, about, words)} simulated={simulated} />
    </Card>
  );
}
