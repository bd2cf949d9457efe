"use client";

import type { ReactNode } from "react";
import type { Breakdowns } from "@/lib/domain/error-rate";
import { ratesChart, ratesTable } from "@/lib/figures/round-rates";
import { withQuery } from "@/lib/figures/with-query";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "../gap/chart-card";

const filters = { phenomenon: "phenomenon", writer: "writer", model: "endpoint" } as const;

type Props = { path: string; by: Breakdowns; pooled: boolean; simulated: boolean };

export function RoundBreakdowns({ path, by, pooled, simulated }: Props): ReactNode {
  const words = useWords();
  const table = (of: keyof Breakdowns): ReactNode => (
    <TableCard
      table={ratesTable(of, by[of], ({ id }) => withQuery(path, { [filters[of]]: id }), words)}
      simulated={simulated}
    />
  );
  return (
    <>
      <ChartCard chart={ratesChart("phenomenon", by.phenomenon, words)} simulated={simulated} />
      {table("phenomenon")}
      {pooled && table("model")}
      {table("writer")}
    </>
  );
}
