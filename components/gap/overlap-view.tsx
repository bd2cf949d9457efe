"use client";

import type { ReactNode } from "react";
import type { Overlap } from "@/lib/features/gap/get-overlap";
import { overlapCorrelationTable, overlapFinding, overlapTable } from "@/lib/figures/gap-overlap";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Empty } from "../ui/empty";
import { Unfinished } from "./gap-notices";

export function OverlapView({ projectId, overlap }: { projectId: string; overlap: Overlap }): ReactNode {
  const words = useWords();
  const { rows, correlations, simulated, run } = overlap;
  if (rows.length === 0)
    return <Empty title={words.say("gap.overlap.emptyTitle")} text={words.say("gap.overlap.emptyText")} />;
  return (
    <>
      <Unfinished runs={[run]} />
      <Finding {...overlapFinding(overlap, words)} />
      {correlations.length > 0 && (
        <TableCard table={overlapCorrelationTable(overlap, words)} simulated={simulated} />
      )}
      <TableCard table={overlapTable(overlap, words, `/projects/${projectId}`)} simulated={simulated} />
    </>
  );
}
