"use client";

import type { ReactNode } from "react";
import type { RoundRow } from "@/lib/features/rounds/summarise-rounds";
import { ratesChart, ratesFinding, ratesTable } from "@/lib/figures/round-rates";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "../gap/chart-card";

type Props = { projectId: string; rounds: RoundRow[]; simulated: boolean };

/** The rounds side by side, in the order in which they were played. */
export function RatesByRound({ projectId, rounds, simulated }: Props): ReactNode {
  const words = useWords();
  const played = rounds.toReversed();
  const table = ratesTable("round", played, ({ id }) => `/projects/${projectId}/rounds/${id}`, words);
  return (
    <>
      <Finding {...ratesFinding(played, words)} />
      <ChartCard chart={ratesChart("round", played, words)} simulated={simulated} />
      <TableCard table={table} simulated={simulated} />
    </>
  );
}
