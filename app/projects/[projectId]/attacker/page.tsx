import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { JobStatus } from "@/components/admin/job-status";
import { NeedsEndpoint } from "@/components/admin/needs-endpoint";
import { AttackButton } from "@/components/attacker/attack-button";
import { DraftList } from "@/components/attacker/draft-list";
import { Finding } from "@/components/dashboards/finding";
import { TableCard } from "@/components/dashboards/table-card";
import { Empty } from "@/components/ui/empty";
import { Facts } from "@/components/ui/facts";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { QuerySelect } from "@/components/ui/query-select";
import { draftOutcomes } from "@/lib/domain/attack";
import { compareWithCrowd } from "@/lib/features/attacker/compare-with-crowd";
import { getAttack } from "@/lib/features/attacker/get-attack";
import { listAttacks } from "@/lib/features/attacker/list-attacks";
import type { AttackRow } from "@/lib/features/attacker/summarise-attacks";
import { listProjectModels } from "@/lib/features/endpoints/list-project-models";
import { getProject } from "@/lib/features/projects/get-project";
import { aimSentence, attackerFinding, attackerTable } from "@/lib/figures/attacker-rates";

export const generateMetadata = titled("attacker");

export default async function AttackerPage({
  params,
  searchParams,
}: ProjectPageProps<never, { round?: string; page?: string }>): Promise<ReactNode> {
  const [{ projectId }, query, words, t] = await Promise.all([
    params,
    searchParams,
    readerWords(),
    getTranslations("attacker"),
  ]);
  const [attacks, models, { simulated }] = await Promise.all([
    load(listAttacks, { projectId }),
    load(listProjectModels, { projectId }),
    load(getProject, { projectId }),
  ]);
  const heading = {
    title: t("title"),
    description: t("text"),
    actions: models.length > 0 && <AttackButton projectId={projectId} models={models} />,
  };
  const attackId = query.round ?? attacks[0]?.id;
  if (!attackId) {
    return (
      <Page {...heading}>
        {models.length === 0 ? <NeedsEndpoint /> : <Empty title={t("emptyTitle")} text={t("emptyText")} />}
      </Page>
    );
  }

  const job = { projectId, attackId };
  const attack = await load(getAttack, { ...job, page: query.page });
  // After the status, so that a round shown as finished is never beside figures from before its end.
  const comparison = await load(compareWithCrowd, job);
  const label = ({ number, attacker, target }: AttackRow): string => t("label", { number, attacker, target });
  const met = draftOutcomes.filter((outcome) => attack.rate[outcome] > 0);
  return (
    <Page {...heading}>
      {attacks.length > 1 && (
        <QuerySelect
          name="round"
          label={t("round")}
          value={attackId}
          choices={attacks.map((each) => ({ value: each.id, label: label(each) }))}
        />
      )}
      <Finding {...attackerFinding(comparison, words)} />
      <JobStatus
        title={label(attack)}
        description={aimSentence(attack.aim, words)}
        progress={attack.progress}
        job={job}
      >
        <Facts facts={met.map((outcome) => [t(`outcomes.${outcome}`), attack.rate[outcome]])} />
      </JobStatus>
      {comparison.attacker.attempts > 0 && (
        <TableCard table={attackerTable(comparison, words)} simulated={simulated} />
      )}
      <h2 className="font-semibold text-base">{t("drafts")}</h2>
      <DraftList projectId={projectId} language={attack.language} drafts={attack.drafts.rows} />
      <Pager page={attack.drafts.page} total={attack.drafts.total} />
    </Page>
  );
}
