"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Gap } from "@/lib/features/gap/get-gap";
import type { RunFacts } from "@/lib/features/runs/describe-runs";
import { AutoRefresh } from "../ui/auto-refresh";
import { Notice } from "../ui/notice";

export type GapViewProps = { projectId: string; gap: Gap };

type Props = { progress?: Gap["progress"]; runs: (RunFacts | null)[] };

/** Says which of the runs behind a view are not whole. `progress` is that of the view's own run. */
export function Unfinished({ progress, runs }: Props): ReactNode {
  const t = useTranslations("gap");
  const unfinished = runs.flatMap((run) => (run && run.status !== "finished" ? run : []));
  if (!progress && unfinished.length === 0) return null;
  return (
    <Notice tone="warn">
      {progress && <p>{t("unfinished", progress)}</p>}
      {unfinished.map(({ number }) => (
        <p key={number}>{t("otherUnfinished", { number })}</p>
      ))}
    </Notice>
  );
}

export function ChoseAndScored({ runs }: Pick<Props, "runs">): ReactNode {
  const t = useTranslations("experiments.warnings");
  return runs.some((run) => run?.chooserScores) && <Notice tone="warn">{t("chooserScores")}</Notice>;
}

/** Keeps a view up to date while a run that was started from it is under way. */
export function FollowRuns({ runs }: Pick<Props, "runs">): ReactNode {
  return runs.some((run) => run?.status === "running") && <AutoRefresh />;
}
