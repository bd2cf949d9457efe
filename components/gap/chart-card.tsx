import type { ReactNode } from "react";
import type { FigureChart } from "@/lib/figures/drawing";
import { Chart } from "../charts/chart";
import { Card } from "../ui/card";

type Props = { chart: FigureChart; simulated: boolean; description?: string };

export function ChartCard({ chart, simulated, description }: Props): ReactNode {
  return (
    <Card title={chart.title} description={description}>
      <Chart {...chart} simulated={simulated} />
    </Card>
  );
}
