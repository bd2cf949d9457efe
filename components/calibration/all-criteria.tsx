"use client";

import type { ReactNode } from "react";
import type { Undrawn } from "@/lib/features/anchors/count-undrawn";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { agreementTables } from "@/lib/figures/agreement-tables";
import { confusionChart } from "@/lib/figures/calibration-charts";
import { byCriterion } from "@/lib/figures/calibration-rows";
import { altTestTable, biasTable } from "@/lib/figures/check-tables";
import { Chart } from "../charts/chart";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Card } from "../ui/card";
import { Tabs } from "../ui/tabs";
import { AgreementCard } from "./agreement-card";
import { addressOf, criterionAddress, type Place } from "./calibration-address";
import { TrustFinding } from "./trust-finding";

type Props = { place: Place; calibration: Calibration; undrawn: Undrawn[] | null; view: string | undefined };

const views = ["figures", "confusion", "checks"] as const;

export function AllCriteria({ view: wanted, ...props }: Props): ReactNode {
  const words = useWords();
  const { say } = words;
  const { place, calibration } = props;
  const { simulated, source, altTests, trustBar, judge } = calibration;
  const rows = byCriterion(calibration.criteria, words, (row) => criterionAddress(place, row));
  const view = (judge !== null && views.find((name) => name === wanted)) || "figures";
  const tables =
    view === "figures"
      ? agreementTables(rows, "criterion", words)
      : [altTestTable(rows, altTests, words), biasTable(rows, words)];
  if (rows.length === 0) return <TrustFinding {...props} />;
  return (
    <>
      <TrustFinding {...props}>
        <AgreementCard
          rows={rows}
          name="agreement"
          title={say("calibration.chartTitle")}
          bar={trustBar}
          simulated={simulated}
        />
      </TrustFinding>
      {judge !== null && (
        <Tabs
          stay
          label={say("calibration.views.label")}
          tabs={views.map((name) => ({
            href: addressOf(place, { view: name }),
            label: say(`calibration.views.${name}`),
            current: name === view,
          }))}
        />
      )}
      {view === "confusion" ? (
        <Card title={say("calibration.confusionTitle")} description={say("calibration.confusionText")}>
          <div className="grid gap-x-6 gap-y-3 sm:grid-cols-[repeat(auto-fill,minmax(13rem,1fr))]">
            {rows.map((row) => (
              <div key={row.label} className="min-w-0">
                <h3 className="truncate font-medium">{row.label}</h3>
                <p className="mb-1 text-muted text-xs">
                  {say("calibration.agreed", {
                    agreed: row.confusion.reduce((sum, cells, index) => sum + (cells[index] ?? 0), 0),
                    pairs: row.pairs,
                  })}
                </p>
                <Chart {...confusionChart(row, source.scale, words)} simulated={simulated} />
              </div>
            ))}
          </div>
        </Card>
      ) : (
        tables.map((table) => <TableCard key={table.name} table={table} simulated={simulated} />)
      )}
    </>
  );
}
