import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { getTranslations } from "@/app/_server/translations";
import { LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { TrialList } from "@/components/workshop/trial-list";
import { TrialResults } from "@/components/workshop/trial-results";
import { workshopAddress } from "@/components/workshop/workshop-address";
import { compareTrial } from "@/lib/features/workshop/compare-trial";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import { listMeasurements } from "@/lib/features/workshop/list-measurements";

type Props = { workshop: Workshop; side: "tuning" | "untouched"; trial?: string; against?: string };

/** One side's trials, under the results of the one that the address names, or else of the newest. */
export async function TrialsView({ workshop, side, trial, against }: Props): Promise<ReactNode> {
  const { projectId, sampleId, criterion } = workshop;
  const trials = workshop.trials.filter(({ kind }) => kind === side);
  const t = await getTranslations(side === "tuning" ? "workshop.trials" : "workshop.untouched");
  if (trials.length === 0) {
    return (
      <Empty title={t("emptyTitle")} text={t("emptyText")}>
        <LinkButton
          variant="primary"
          href={workshopAddress(workshop, { view: side === "tuning" ? "draft" : "trials" })}
        >
          {t("emptyAction")}
        </LinkButton>
      </Empty>
    );
  }

  const trialId = trials.find(({ id, status }) => status === "finished" && id === (trial ?? id))?.id;
  // A retry can put the other side back to work while the address still names it.
  const againstId = trials.some(({ id, status }) => id === against && status !== "finished")
    ? undefined
    : against;
  const comparison = trialId && (await load(compareTrial, { projectId, trialId, againstId }));
  const measurements =
    side === "untouched" ? await load(listMeasurements, { projectId, sampleId, criterion }) : [];
  return (
    <>
      {comparison && <TrialResults workshop={workshop} comparison={comparison} measurements={measurements} />}
      <TrialList workshop={workshop} title={t("listTitle")} trials={trials} shownId={trialId} />
    </>
  );
}
