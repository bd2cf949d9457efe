import type { ReactNode } from "react";
import { IntervalsFollow } from "@/components/dashboards/intervals-follow";
import type { Calibration } from "@/lib/features/calibration/get-calibration";

/** Up to this many scored outputs, the intervals come too soon to be worth a second step. */
const quickOutputs = 3000;

/** Shows a large study's values at once, and the same with intervals when they are ready. */
export async function WithIntervals({
  values,
  show,
}: {
  values: Calibration;
  show: (valuesOnly: boolean) => Promise<ReactNode>;
}): Promise<ReactNode> {
  const outputs = values.criteria.reduce((sum, { n, humanAlphaN }) => sum + Math.max(n, humanAlphaN), 0);
  if (outputs <= quickOutputs) return show(false);
  return <IntervalsFollow values={await show(true)} whole={show(false)} />;
}
