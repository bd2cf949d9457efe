"use client";

import type { ReactNode } from "react";
import {
  meanScoresTable,
  plainGapTable,
  profileChart,
  profileFinding,
  scoredCriteria,
} from "@/lib/figures/gap-criteria";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { Empty } from "../ui/empty";
import { ChartCard } from "./chart-card";
import { ChoseAndScored, type GapViewProps, Unfinished } from "./gap-notices";

export function ProfileView({ projectId, gap }: GapViewProps): ReactNode {
  const words = useWords();
  const project = `/projects/${projectId}`;
  const { simulated } = gap;
  const finding = profileFinding(gap, words);
  return (
    <>
      <Unfinished progress={gap.progress} runs={[]} />
      <ChoseAndScored runs={[gap.run]} />
      {!finding && <Empty title={words.say("gap.unpairedTitle")} text={words.say("stats.noPairs")} />}
      {finding && (
        <>
          <Finding {...finding} />
          <ChartCard
            chart={profileChart(gap, words)}
            description={words.say("gap.profile.chartText")}
            simulated={simulated}
          />
          <TableCard table={plainGapTable(gap, words, project)} simulated={simulated} />
        </>
      )}
      {scoredCriteria(gap).length > 0 && (
        <TableCard table={meanScoresTable(gap, words, project)} simulated={simulated} />
      )}
    </>
  );
}
