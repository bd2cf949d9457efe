"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ExperimentView } from "@/lib/features/experiments/get-experiment";
import { RunStatus } from "../admin/run-status";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { Card } from "../ui/card";
import { Progress } from "../ui/progress";

/** Progress and money while it runs, a way to go on where it stopped, and each arm that needs attention. */
export function ExperimentStatus({ experiment }: { experiment: ExperimentView }): ReactNode {
  const [t, ofRuns, router] = [useTranslations("experiments"), useTranslations("runs"), useRouter()];
  const { id: experimentId, projectId, status, runs, done, calls, spent, budget, estimatedCost } = experiment;
  const ids = { projectId, experimentId };
  async function resume({ text, number }: FormValues): Promise<void> {
    const raised = text("budget") === "" ? null : number("budget");
    await api("POST /projects/{projectId}/experiments/{experimentId}/resume", { ...ids, budget: raised });
    router.refresh();
  }
  const notes = [
    ofRuns("calls", { done, calls }),
    spent !== null && estimatedCost !== null && t("spent", { spent }),
    estimatedCost !== null && t("estimate.cost", { cost: estimatedCost }),
    budget !== null && t("budgetIs", { budget }),
  ].flatMap((note) => note || []);
  const cancel = (status === "running" || status === "paused") && (
    <ActionButton small route="POST /projects/{projectId}/experiments/{experimentId}/cancel" input={ids}>
      {ofRuns("cancel")}
    </ActionButton>
  );
  const outOfMoney = budget !== null && (spent ?? 0) >= budget && status !== "finished";
  return (
    <>
      <Card
        title={outOfMoney && status === "paused" ? t("pausedAtBudget") : ofRuns(`status.${status}`)}
        description={notes.map((note) => (
          <span key={note} className="mr-4 inline-block tabular-nums">
            {note}
          </span>
        ))}
        actions={cancel}
      >
        {status === "running" ? (
          <Progress label={ofRuns("progress")} done={done} total={calls} />
        ) : (
          status !== "finished" && (
            <Form onSubmit={resume} className="max-w-sm space-y-3">
              <NumberField
                name="budget"
                step="any"
                label={t("budget")}
                hint={t("budgetHint")}
                defaultValue={budget ?? ""}
              />
              <FormActions>
                <Submit>{ofRuns("resume")}</Submit>
              </FormActions>
            </Form>
          )
        )}
      </Card>
      {runs
        .filter(
          (run) => run.failed > 0 || run.status === "running" || (run.status === "paused" && !outOfMoney),
        )
        .map((run) => (
          <RunStatus key={run.id} projectId={projectId} run={run} />
        ))}
    </>
  );
}
