"use client";

import type { ReactNode } from "react";
import type { Hardness } from "@/lib/features/rounds/get-hardness";
import { hardnessChart, hardnessFinding, hardnessTable } from "@/lib/figures/round-hardness";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "../gap/chart-card";

export function HardnessView({ projectId, hardness }: { projectId: string; hardness: Hardness }): ReactNode {
  const words = useWords();
  const { simulated } = hardness;
  return (
    <>
      <Finding {...hardnessFinding(hardness, words)} />
      <ChartCard chart={hardnessChart(hardness, words)} simulated={simulated} />
      <TableCard table={hardnessTable(hardness, words, `/projects/${projectId}`)} simulated={simulated} />
    </>
  );
}
