"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ScreeningView } from "@/lib/features/mining/screening-view";
import { ActionButton } from "../form/action-button";
import { AutoRefresh } from "../ui/auto-refresh";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Progress } from "../ui/progress";
import { Said } from "../ui/said";

export function ScreeningProgress({
  projectId,
  screening,
}: {
  projectId: string;
  screening: ScreeningView;
}): ReactNode {
  const t = useTranslations("mining.screening");
  const {
    id,
    model,
    status,
    calls,
    done,
    failed,
    hidden,
    unreadable,
    tokens,
    callsPerSecond: rate,
    problem,
  } = screening;
  const input = { projectId, screeningId: id };
  const facts = [
    t("calls", { done, calls }),
    t("hidden", { hidden }),
    unreadable > 0 && t("unreadable", { unreadable }),
    failed > 0 && t("failed", { failed }),
    tokens !== null && t("tokens", { tokens }),
    status === "running" && rate > 0 && t("left", { rate, seconds: Math.ceil((calls - done) / rate) }),
  ];
  const mayStop = status === "running" || status === "paused";
  const mayGoOn = status !== "running" && done - failed < calls;
  const actions = (mayStop || mayGoOn) && (
    <>
      {mayGoOn && (
        <ActionButton
          small
          route="POST /projects/{projectId}/mining/screenings/{screeningId}/retry"
          input={input}
        >
          {t("resume")}
        </ActionButton>
      )}
      {mayStop && (
        <ActionButton
          small
          route="POST /projects/{projectId}/mining/screenings/{screeningId}/cancel"
          input={input}
        >
          {t("cancel")}
        </ActionButton>
      )}
    </>
  );
  return (
    <Card
      title={t(`status.${status}`, { model })}
      description={facts.filter(Boolean).join(" · ")}
      actions={actions}
    >
      {(status !== "finished" || problem) && (
        <div className="space-y-3">
          <Progress label={t("progress")} done={done} total={calls} />
          {problem && (
            <Notice tone={status === "paused" ? "bad" : "warn"}>
              <Said message={problem} />
            </Notice>
          )}
          {status === "running" && <AutoRefresh />}
        </div>
      )}
    </Card>
  );
}
