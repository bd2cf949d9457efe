"use client";

import type { ReactNode } from "react";
import { type ArenaAgreement, arenaAgreementChart } from "@/lib/figures/arena/agreement-figures";
// A drawing is a function, which cannot come from the server.
import type { ArenaFigures } from "@/lib/figures/arena/arena-parts";
import { winsChart } from "@/lib/figures/arena/win-figures";
import { useWords } from "../dashboards/use-words";
import { ChartCard } from "../gap/chart-card";

export function WinsChart({ data, simulated }: { data: ArenaFigures; simulated: boolean }): ReactNode {
  return <ChartCard chart={winsChart(data, useWords())} simulated={simulated} />;
}

export function PreferenceChart({
  data,
  simulated,
}: {
  data: ArenaAgreement;
  simulated: boolean;
}): ReactNode {
  return <ChartCard chart={arenaAgreementChart(data, useWords())} simulated={simulated} />;
}
