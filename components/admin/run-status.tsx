"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { RunRow } from "@/lib/features/runs/summarise-runs";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { Badge } from "../ui/badge";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { Said } from "../ui/said";
import { BudgetForm, isSpent, useMoneyNotes } from "./budget-form";
import { statusTones } from "./status-tones";

type Props = { projectId: string; run: RunRow; linkToReplies?: boolean };

export const canGoOn = ({ status, failed }: Pick<RunRow, "status" | "failed">): boolean =>
  status === "paused" || status === "cancelled" || (status === "finished" && failed > 0);

function Buttons({ projectId, run, linkToReplies }: Props): ReactNode {
  const t = useTranslations("runs");
  const input = { projectId, runId: run.id };
  const stopped = run.status === "paused" || run.status === "cancelled";
  return (
    <>
      {canGoOn(run) && !isSpent(run) && (
        <ActionButton
          small
          variant="primary"
          route="POST /projects/{projectId}/runs/{runId}/retry"
          input={input}
        >
          {t(stopped ? "resume" : "retry")}
        </ActionButton>
      )}
      {(run.status === "running" || run.status === "paused") && (
        <ActionButton small route="POST /projects/{projectId}/runs/{runId}/cancel" input={input}>
          {t("cancel")}
        </ActionButton>
      )}
      {linkToReplies && run.experimentId && (
        <LinkButton small href={`/projects/${projectId}/experiments/${run.experimentId}`}>
          {t("toExperiment")}
        </LinkButton>
      )}
      {linkToReplies && (
        <LinkButton small href={`/projects/${projectId}/runs/${run.id}`}>
          {t("replies")}
        </LinkButton>
      )}
      {run.kind === "model" && (run.done > 0 || run.imported) && (
        <LinkButton small href={`/projects/${projectId}/gap?run=${run.id}`}>
          {t("results")}
        </LinkButton>
      )}
    </>
  );
}

export function RunStatus(props: Props): ReactNode {
  const t = useTranslations("runs");
  const { run, projectId } = props;
  const money = useMoneyNotes(run);
  const seconds = Math.ceil((run.calls - run.done) / run.callsPerSecond);
  const notes = [
    t("calls", { done: run.done, calls: run.calls }),
    run.status === "running" && Number.isFinite(seconds) && t("rate", { rate: run.callsPerSecond }),
    run.status === "running" &&
      Number.isFinite(seconds) &&
      (seconds < 90
        ? t("secondsLeft", { seconds })
        : t("minutesLeft", { minutes: Math.round(seconds / 60) })),
    run.tokens !== null && t("tokens", { count: run.tokens }),
    run.cached > 0 && t("cached", { count: run.cached }),
    run.incomplete > 0 && t("incomplete", { count: run.incomplete }),
  ].filter(Boolean);
  const title = (
    <>
      <span className="mr-2">
        {t(run.kind === "noContext" ? "controlLabel" : "label", { number: run.number, system: run.system })}
      </span>
      <Badge tone={statusTones[run.status]}>{t(`status.${run.status}`)}</Badge>
    </>
  );
  const description = [
    run.imported && t("imported"),
    run.endpointKind && t(`kind.${run.endpointKind}`),
    run.judge ? t("onReleaseJudged", { release: run.release, judge: run.judge }) : run.release,
    run.split && t("onlySplit", { split: run.split }),
  ]
    .filter(Boolean)
    .join(" · ");
  return (
    <Card title={title} description={description} actions={<Buttons {...props} />}>
      <div className="space-y-2">
        {run.status !== "finished" && <Progress label={t("progress")} done={run.done} total={run.calls} />}
        <p className="text-muted tabular-nums">{notes.join(" · ")}</p>
        {money.length > 0 && <p className="text-muted tabular-nums">{money.join(" ")}</p>}
        {run.status === "paused" && run.problem && (
          <Notice tone="bad">
            <p className="font-medium">
              {run.problem.endpoint ? t("pausedAt", { endpoint: run.problem.endpoint }) : t("paused")}
            </p>
            <p>
              <Said message={run.problem.message} />
            </p>
          </Notice>
        )}
        {canGoOn(run) && isSpent(run) && (
          <BudgetForm
            budget={run.budget}
            resume={(budget) =>
              api("POST /projects/{projectId}/runs/{runId}/retry", { projectId, runId: run.id, budget })
            }
          />
        )}
        {run.failed > 0 && <Notice tone="warn">{t("failed", { count: run.failed })}</Notice>}
      </div>
    </Card>
  );
}
