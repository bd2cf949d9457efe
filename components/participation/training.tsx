"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { Feedback } from "@/lib/features/participation/answer-training";
import type { Step } from "@/lib/features/participation/get-participation";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { PairView } from "../pair/pair-view";
import { firstClick } from "../task/first-click";
import { TaskColumns, TaskShell } from "../task/task-shell";
import { useKeys } from "../task/use-keys";
import { ValidateSteps, type Verdict } from "../task/validate-task";
import { Button } from "../ui/button";
import { Kbd } from "../ui/kbd";
import { Notice } from "../ui/notice";
import { Said } from "../ui/said";

type Props = {
  projectId: string;
  userId: string;
  step: Extract<Step, { itemId: string }>;
  reload: () => Promise<void>;
};

/** One item of the practice or the test. */
export function Training({
  projectId,
  userId,
  step: { name, itemId, view, done, total },
  reload,
}: Props): ReactNode {
  const t = useTranslations();
  const action = useAction();
  const [revealed, setRevealed] = useState(view.revealed);
  const [feedback, setFeedback] = useState<Feedback | null>(null);
  const goOn = (): void => void action.run(reload);
  useKeys({ submit: goOn }, feedback !== null);

  async function reveal(answer: number): Promise<void> {
    const route = "POST /projects/{projectId}/participation/training-reveals";
    setRevealed((await api(route, { projectId, itemId, answer })).revealed);
  }
  async function submit({ natural, halvesMatch }: Verdict): Promise<void> {
    const input = { projectId, itemId, natural, halvesMatch: halvesMatch ?? true };
    const { feedback } = await api("POST /projects/{projectId}/participation/training-answers", input);
    if (feedback) setFeedback(feedback);
    else await reload();
  }

  const heading = { title: t(`participation.${name}.title`), lead: t(`participation.${name}.lead`) };
  return (
    <TaskShell kind="validate" heading={heading} progress={{ done, waiting: total - done }}>
      {feedback && revealed ? (
        <TaskColumns subject={<PairView pair={revealed.pair} />}>
          <Notice tone={feedback.correct ? "good" : "warn"}>
            <p className="font-medium">
              {t(`participation.feedback.${feedback.correct ? "right" : "wrong"}`)}
            </p>
            <p>{t(`participation.feedback.${feedback.good ? "good" : "bad"}`)}</p>
            {feedback.good && feedback.missedKey && <p>{t("participation.feedback.missedKey")}</p>}
            <p className="written">
              <Said message={feedback.explanation} />
            </p>
          </Notice>
          <ErrorNotice error={action.error} />
          <Button
            variant="primary"
            className="max-sm:w-full"
            pending={action.pending}
            onClick={firstClick(goOn)}
          >
            {t("participation.feedback.next")}
            <Kbd>{t("task.submitKey")}</Kbd>
          </Button>
        </TaskColumns>
      ) : (
        <ValidateSteps
          draftKey={`${userId}:${itemId}`}
          view={{ ...view, revealed }}
          brief
          {...{ action, reveal, submit }}
        />
      )}
    </TaskShell>
  );
}
