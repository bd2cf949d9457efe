"use client";

import type { ReactNode } from "react";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { agreementTables } from "@/lib/figures/agreement-tables";
import { byCriterion } from "@/lib/figures/calibration-rows";
import { altTestTable, biasTable, contestsTable, ratersTable } from "@/lib/figures/check-tables";
import type { SliceRow } from "@/lib/stats/calibration";
import { groupBy } from "@/lib/stats/group-by";
import type { RaterProfile } from "@/lib/stats/rater-profiles";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Empty } from "../ui/empty";
import { AgreementCard } from "./agreement-card";
import { criterionAddress, type Place } from "./calibration-address";

type Props = { calibration: Calibration };

export function SlicesView({
  place,
  calibration: { simulated, trustBar },
  slices,
}: Props & { place: Place; slices: SliceRow[] }): ReactNode {
  const words = useWords();
  const { say } = words;
  if (slices.length === 0)
    return <Empty title={say("calibration.noSlicesTitle")} text={say("calibration.noSlicesText")} />;
  const rows = slices.map((row) => ({
    ...row,
    label: row.facet === "phenomenon" ? words.name(row.value) : row.value,
    href: criterionAddress(place, row, { [row.facet]: row.value }),
  }));
  const named = rows.map((row) => ({
    ...row,
    label: say("calibration.sliceIs", { facet: say(`calibration.facets.${row.facet}`), value: row.label }),
    stored: row.label === row.value ? undefined : row.value,
  }));
  return (
    <>
      {[...groupBy(rows, ({ facet }) => facet)].map(([facet, own]) => (
        <AgreementCard
          key={facet}
          rows={own}
          name={`agreement-by-${facet}`}
          title={say("calibration.sliceChart", { facet })}
          bar={trustBar}
          simulated={simulated}
        />
      ))}
      {agreementTables(named, "slice", words).map((table) => (
        <TableCard key={table.name} table={table} simulated={simulated} />
      ))}
    </>
  );
}

export function ChecksView({ calibration: { criteria, names, simulated } }: Props): ReactNode {
  const words = useWords();
  const rows = byCriterion(criteria, words);
  const contests = rows.flatMap(({ checks }) =>
    checks?.altTest.people.length ? contestsTable(checks.altTest, names, words) : [],
  );
  return [altTestTable(rows, [], words), ...contests, biasTable(rows, words)].map((table) => (
    <TableCard key={table.name} table={table} simulated={simulated} />
  ));
}

export function PeopleView({
  calibration: { names, simulated },
  profiles,
}: Props & { profiles: RaterProfile[] }): ReactNode {
  const words = useWords();
  if (profiles.length === 0)
    return <Empty title={words.say("calibration.emptyTitle")} text={words.say("calibration.noPeopleText")} />;
  return <TableCard table={ratersTable(profiles, names, words)} simulated={simulated} />;
}
