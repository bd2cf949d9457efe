"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DraftView } from "@/lib/features/workshop/drafts";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import type { TrialRow } from "@/lib/features/workshop/summarise-trials";
import { AutoRefresh } from "../ui/auto-refresh";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { TrialActions } from "./trial-actions";
import { TrialProgress } from "./trial-progress";
import { useTrialName } from "./use-scorers";

function DraftBadges({
  draft,
  scoredUnder,
}: {
  draft: DraftView;
  scoredUnder: Workshop["scoredUnder"];
}): ReactNode {
  const t = useTranslations("workshop.trials");
  const reworded = JSON.stringify(draft.rubric) !== JSON.stringify(scoredUnder.rubric);
  return (
    <>
      <Badge>{reworded ? t("reworded") : t("sameWording", { version: scoredUnder.version })}</Badge>
      {draft.instructions && <Badge>{t("instructions")}</Badge>}
      {draft.examples.length > 0 && <Badge>{t("examples", { count: draft.examples.length })}</Badge>}
      {draft.adoptedAs !== null && <Badge tone="good">{t("adopted", { version: draft.adoptedAs })}</Badge>}
    </>
  );
}

type Props = { workshop: Workshop; title: string; trials: TrialRow[]; shownId?: string };

export function TrialList({ workshop, title, trials, shownId }: Props): ReactNode {
  const t = useTranslations("workshop.trials");
  const nameOf = useTrialName();
  return (
    <Card flush title={title}>
      {trials.some(({ status }) => status === "running") && <AutoRefresh />}
      <ul className="divide-y">
        {trials.map((trial) => {
          const draft = workshop.drafts.find(({ id }) => id === trial.draftId);
          const shown = trial.id === shownId;
          return (
            <li key={trial.id} className="space-y-2 p-4 sm:px-5">
              <div className="flex flex-wrap items-center gap-1.5">
                <h3 className="mr-1.5 min-w-0 font-medium text-[15px] [overflow-wrap:anywhere]">
                  {nameOf(trial)}
                </h3>
                {draft && <DraftBadges draft={draft} scoredUnder={workshop.scoredUnder} />}
                {shown && trials.length > 1 && <Badge tone="accent">{t("shown")}</Badge>}
              </div>
              <TrialProgress projectId={workshop.projectId} trial={trial} />
              {draft && trial.status === "finished" && (
                <TrialActions {...{ workshop, trial, draft, shown }} />
              )}
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
