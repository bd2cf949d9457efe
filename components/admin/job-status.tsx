"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { JobProgress } from "@/lib/features/jobs/job-progress";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { AutoRefresh } from "../ui/auto-refresh";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { Said } from "../ui/said";
import { BudgetForm, isSpent, useMoneyNotes } from "./budget-form";
import { canGoOn } from "./run-status";
import { statusTones } from "./status-tones";

type Props = {
  title: string;
  description: string;
  progress: JobProgress;
  job: { projectId: string } & (
    | { attackId: string }
    | { conversationRunId: string }
    | { tournamentId: string }
  );
  children?: ReactNode;
};

type JobPath =
  | "POST /projects/{projectId}/attacks/{attackId}"
  | "POST /projects/{projectId}/tournaments/{tournamentId}"
  | "POST /projects/{projectId}/conversation-runs/{conversationRunId}";

function pathOf(job: Props["job"]): JobPath {
  if ("attackId" in job) return "POST /projects/{projectId}/attacks/{attackId}";
  return "tournamentId" in job
    ? "POST /projects/{projectId}/tournaments/{tournamentId}"
    : "POST /projects/{projectId}/conversation-runs/{conversationRunId}";
}

function Buttons({ job, progress }: Props): ReactNode {
  const t = useTranslations("runs");
  const [{ status }, path] = [progress, pathOf(job)];
  const stopped = status === "paused" || status === "cancelled";
  return (
    <>
      {canGoOn(progress) && !isSpent(progress) && (
        <ActionButton small variant="primary" route={`${path}/retry`} input={job}>
          {t(stopped ? "resume" : "retry")}
        </ActionButton>
      )}
      {(status === "running" || status === "paused") && (
        <ActionButton small route={`${path}/cancel`} input={job}>
          {t("cancel")}
        </ActionButton>
      )}
    </>
  );
}

/** For a job whose answers decide how many calls follow. */
export function JobStatus(props: Props): ReactNode {
  const t = useTranslations();
  const { status, calls, done, failed, tokens, callsPerSecond: rate, problem } = props.progress;
  const money = useMoneyNotes(props.progress);
  const minutes = Math.ceil((calls - done) / rate / 60);
  const notes = [
    t(
      status === "finished"
        ? "conversations.callsMade"
        : "tournamentId" in props.job
          ? "arena.callsAbout"
          : "conversations.callsAtMost",
      { done, calls },
    ),
    ...(status === "running" && rate > 0
      ? [t("runs.rate", { rate }), t("runs.minutesLeft", { minutes })]
      : []),
    ...(tokens === null ? [] : [t("runs.tokens", { count: tokens })]),
  ];
  const title = (
    <>
      <span className="mr-2">{props.title}</span>
      <Badge tone={statusTones[status]}>{t(`runs.status.${status}`)}</Badge>
    </>
  );
  return (
    <Card title={title} description={props.description} actions={<Buttons {...props} />}>
      <div className="space-y-3">
        {status !== "finished" && <Progress label={t("runs.progress")} done={done} total={calls} />}
        <p className="text-muted tabular-nums">{notes.join(" · ")}</p>
        {money.length > 0 && <p className="text-muted tabular-nums">{money.join(" ")}</p>}
        {problem && (
          <Notice tone={status === "paused" ? "bad" : "warn"}>
            <p className="font-medium">
              {status === "paused"
                ? t(problem.endpoint ? "runs.pausedAt" : "runs.paused", { endpoint: problem.endpoint })
                : t("conversations.callsFailed", { count: failed })}
            </p>
            <p>
              <Said message={problem.message} />
            </p>
          </Notice>
        )}
        {canGoOn(props.progress) && isSpent(props.progress) && (
          <BudgetForm
            budget={props.progress.budget}
            resume={(budget) => api(`${pathOf(props.job)}/retry`, { ...props.job, budget })}
          />
        )}
        {props.children}
        {status === "running" && <AutoRefresh />}
      </div>
    </Card>
  );
}
