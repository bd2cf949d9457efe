"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ExperimentView } from "@/lib/features/experiments/get-experiment";
import { BudgetForm, isSpent, useMoneyNotes } from "../admin/budget-form";
import { RunStatus } from "../admin/run-status";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { Card } from "../ui/card";
import { Progress } from "../ui/progress";

/** Progress and money while it runs, a way to go on where it stopped, and each arm that needs attention. */
export function ExperimentStatus({ experiment }: { experiment: ExperimentView }): ReactNode {
  const [t, ofRuns] = [useTranslations("experiments"), useTranslations("runs")];
  const { id: experimentId, projectId, status, runs, done, calls, budget } = experiment;
  const ids = { projectId, experimentId };
  const notes = [ofRuns("calls", { done, calls }), ...useMoneyNotes(experiment)];
  const cancel = (status === "running" || status === "paused") && (
    <ActionButton small route="POST /projects/{projectId}/experiments/{experimentId}/cancel" input={ids}>
      {ofRuns("cancel")}
    </ActionButton>
  );
  const outOfMoney = isSpent(experiment) && status !== "finished";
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
            <BudgetForm
              budget={budget}
              resume={(raised) =>
                api("POST /projects/{projectId}/experiments/{experimentId}/retry", {
                  ...ids,
                  budget: raised,
                })
              }
            />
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
