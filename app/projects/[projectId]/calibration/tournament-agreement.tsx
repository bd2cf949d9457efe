import type { ReactNode } from "react";
import { PreferenceChart } from "@/components/arena/arena-charts";
import { Finding } from "@/components/dashboards/finding";
import { TableCard } from "@/components/dashboards/table-card";
import { Empty } from "@/components/ui/empty";
import { getTournamentAgreement } from "@/lib/features/arena/get-tournament-agreement";
import { getProject } from "@/lib/features/projects/get-project";
import { arenaAgreementFinding, arenaAgreementTable } from "@/lib/figures/arena/agreement-figures";
import { load } from "../../../_server/load";
import { readerWords } from "../../../_server/reader-words";

/** The judge beside the linguists, on a tournament's comparisons of speeches. */
export async function TournamentAgreementView(ids: {
  projectId: string;
  tournamentId: string;
}): Promise<ReactNode> {
  const { projectId, tournamentId } = ids;
  const [data, { simulated }, words] = await Promise.all([
    load(getTournamentAgreement, ids),
    load(getProject, { projectId }),
    readerWords(),
  ]);
  if (data.rows.length === 0)
    return <Empty title={words.say("calibration.emptyTitle")} text={words.say("arena.agreement.waiting")} />;
  const rows = `/projects/${projectId}/arena/${tournamentId}/comparisons?sampled=true`;
  return (
    <>
      <Finding {...arenaAgreementFinding(data, words)} />
      <PreferenceChart data={data} simulated={simulated} />
      <TableCard table={arenaAgreementTable(data, words, rows)} simulated={simulated} />
    </>
  );
}
