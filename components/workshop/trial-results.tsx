"use client";

import { type ReactNode, useMemo } from "react";
import { useTranslations } from "use-intl";
import type { Comparison, UntouchedTrial } from "@/lib/domain/workshop-results";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import { comparisonChart, comparisonFinding, comparisonTable } from "@/lib/figures/workshop-comparison";
import { untouchedFinding, untouchedTable } from "@/lib/figures/workshop-untouched";
import { Chart } from "../charts/chart";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Card } from "../ui/card";
import { AddressSelect } from "./address-select";
import { useScorers } from "./use-scorers";
import { workshopAddress } from "./workshop-address";

type Props = { workshop: Workshop; comparison: Comparison; measurements: UntouchedTrial[] };

/** On the untouched split, the reported figure leads, and the comparison follows it. */
export function TrialResults({ workshop, comparison, measurements }: Props): ReactNode {
  const t = useTranslations("workshop.trials");
  const words = useWords();
  const { simulated, trustBar } = workshop;
  const [own, other] = comparison.scorers;
  const view = comparison.side === "tuning" ? "trials" : "untouched";
  const choices = useScorers(workshop, comparison.side)
    .filter(({ id }) => id !== own.id)
    .map(({ id, label }) => ({
      label,
      href: workshopAddress(workshop, { view, trial: own.id, against: id }),
      current: id === other.id,
    }));
  const chart = useMemo(() => comparisonChart(comparison, words), [comparison, words]);
  const measured = measurements.find(({ trialId }) => trialId === own.id);
  return (
    <>
      {measured && (
        <>
          <Finding {...untouchedFinding(measured, trustBar, words)} />
          <TableCard table={untouchedTable(measurements, words)} simulated={simulated} />
        </>
      )}
      {choices.length > 1 && (
        <div className="max-w-sm">
          <AddressSelect label={t("against")} choices={choices} />
        </div>
      )}
      <Finding {...comparisonFinding(comparison, words)} />
      <Card title={chart.title}>
        <Chart {...chart} simulated={simulated} />
      </Card>
      <TableCard table={comparisonTable(comparison, words)} simulated={simulated} />
    </>
  );
}
