"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { DraftView } from "@/lib/features/workshop/drafts";
import type { Workshop } from "@/lib/features/workshop/get-workshop";
import type { TrialRow } from "@/lib/features/workshop/summarise-trials";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ActionButton } from "../form/action-button";
import { ErrorNotice } from "../form/error-notice";
import { Button, LinkButton } from "../ui/button";
import { workshopAddress } from "./workshop-address";

type Props = { workshop: Workshop; trial: TrialRow; draft: DraftView; shown: boolean };

function MeasureButton({ workshop, trial: { judge, judgeId }, draft }: Props): ReactNode {
  const t = useTranslations("workshop.trials");
  const router = useRouter();
  const { run, pending, error } = useAction();
  const measured = new Set(
    workshop.trials.flatMap(({ kind, draftId }) => (kind === "untouched" ? draftId : [])),
  );
  async function measure(): Promise<void> {
    if (!window.confirm(t("confirmMeasure", { drafts: measured.size, draft: draft.number, judge }))) return;
    const input = { projectId: workshop.projectId, draftId: draft.id, judgeId };
    const { trialId } = await api("POST /projects/{projectId}/workshop/measurements", input);
    router.push(workshopAddress(workshop, { view: "untouched", trial: trialId }));
  }
  return (
    <div className="max-w-sm space-y-2">
      <Button small pending={pending} onClick={() => run(measure)}>
        {t("measure")}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}

/** What can be done with a finished trial and its draft. */
export function TrialActions(props: Props): ReactNode {
  const { workshop, trial, draft, shown } = props;
  const t = useTranslations("workshop");
  const { projectId, criterion, current } = workshop;
  const { version } = current;
  const tuning = trial.kind === "tuning";
  return (
    <div className="flex flex-wrap items-start gap-2">
      {!shown && (
        <LinkButton
          small
          href={workshopAddress(workshop, { view: tuning ? "trials" : "untouched", trial: trial.id })}
        >
          {t(tuning ? "trials.compare" : "untouched.show")}
        </LinkButton>
      )}
      {tuning && (
        <>
          <LinkButton small href={workshopAddress(workshop, { view: "draft", trial: trial.id })}>
            {t("trials.replies")}
          </LinkButton>
          <MeasureButton {...props} />
        </>
      )}
      {draft.adoptedAs !== version && (
        <ActionButton
          small
          route="POST /projects/{projectId}/workshop/adoptions"
          input={{ projectId, draftId: draft.id, version }}
          confirm={t("trials.confirmAdopt", { draft: draft.number, criterion, version, next: version + 1 })}
        >
          {t("trials.adopt")}
        </ActionButton>
      )}
    </div>
  );
}
