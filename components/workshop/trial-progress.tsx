"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TrialRow } from "@/lib/features/workshop/summarise-trials";
import { ActionButton } from "../form/action-button";
import { Badge } from "../ui/badge";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { Said } from "../ui/said";

const tones = { running: "accent", paused: "bad", cancelled: "neutral" } as const;

export function TrialProgress({ projectId, trial }: { projectId: string; trial: TrialRow }): ReactNode {
  const t = useTranslations("workshop.progress");
  const { status, calls, done, failed, cached, tokens, problem, failure, callsPerSecond: rate } = trial;
  const input = { projectId, trialId: trial.id };
  const facts = [
    t("calls", { done, calls }),
    status === "running" && rate > 0 && t("left", { rate, seconds: Math.ceil((calls - done) / rate) }),
    tokens !== null && t("tokens", { count: tokens }),
    cached > 0 && t("cached", { count: cached }),
  ];
  return (
    <div className="space-y-2">
      <div className="flex flex-wrap items-center gap-2">
        {status !== "finished" && <Badge tone={tones[status]}>{t(status)}</Badge>}
        <p className="mr-auto text-muted text-xs tabular-nums">{facts.filter(Boolean).join(" · ")}</p>
        {status !== "running" && (status !== "finished" || failed > 0) && (
          <ActionButton
            small
            route="POST /projects/{projectId}/workshop/trials/{trialId}/retry"
            input={input}
          >
            {t(status === "finished" ? "retry" : "resume")}
          </ActionButton>
        )}
        {(status === "running" || status === "paused") && (
          <ActionButton
            small
            route="POST /projects/{projectId}/workshop/trials/{trialId}/cancel"
            input={input}
          >
            {t("cancel")}
          </ActionButton>
        )}
      </div>
      {status !== "finished" && <Progress label={t("label")} done={done} total={calls} />}
      {status === "paused" && problem && (
        <Notice tone="bad">
          <p className="font-medium">
            <Said message={problem.message} />
          </p>
          <p>{t("pausedText")}</p>
        </Notice>
      )}
      {failure && (
        <Notice tone="warn">
          <p className="font-medium">{t("failed", { count: failed })}</p>
          <Said message={failure} />
        </Notice>
      )}
    </div>
  );
}
