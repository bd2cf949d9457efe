"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { NextSituation } from "@/lib/features/rounds/get-situation";
import type { Tries } from "@/lib/features/rounds/tries";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { readDraft, writeDraft } from "../form/use-draft";
import { Button, LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Loading } from "../ui/loading";
import type { FoolPlace } from "./fool-form";
import { FoolSituation } from "./fool-situation";
import { ReportButton } from "./report-button";
import { Stopped } from "./stopped";
import { TaskShell } from "./task-shell";

const askAgainMs = 1500;

export function FoolRound({
  projectId,
  roundId,
  userId,
  actions,
}: FoolPlace & { actions: ReactNode }): ReactNode {
  const t = useTranslations();
  const { run, error } = useAction();
  const [next, setNext] = useState<NextSituation>();
  const situation = next?.situation;

  // The browser remembers the situation, so that a reload comes back to it and to its draft.
  const load = useCallback(
    (after?: string) =>
      run(async () => {
        const placeKey = `fool:${roundId}:${userId}`;
        const at = after ? undefined : (readDraft<string>(placeKey) ?? undefined);
        const input = { projectId, roundId, at, after };
        const loaded = await api("GET /projects/{projectId}/rounds/{roundId}/situation", input);
        writeDraft(placeKey, loaded.situation?.id ?? null);
        setNext(loaded);
        if (after) window.scrollTo({ top: 0 });
      }),
    [run, projectId, roundId, userId],
  );
  useEffect(() => void load(), [load]);

  // After a reload in the middle of a try, its verdict has to be fetched.
  const waiting = situation?.attempts.some(({ verdict }) => verdict === "waiting");
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => void load(), askAgainMs);
    return () => clearInterval(timer);
  }, [waiting, load]);

  // A slow verdict may come when the writer has skipped on, and belongs to the situation that they left.
  const show = (situationId: string, tries: Tries): void =>
    setNext((now) =>
      now?.ended === null && now.situation.id === situationId
        ? { ...now, situation: { ...now.situation, ...tries } }
        : now,
    );

  return (
    <TaskShell kind="fool" actions={actions} progress={next?.situation ? next.progress : undefined}>
      <ErrorNotice error={error} />
      {!next && (error ? <Button onClick={() => load()}>{t("common.tryAgain")}</Button> : <Loading />)}
      {next?.ended === "stopped" && <Stopped projectId={projectId} stop={next.stop} />}
      {next?.ended && next.ended !== "stopped" && (
        <Empty title={t("task.nothingWaiting")} text={t(`task.fool.ended.${next.ended}`)}>
          <LinkButton href={`/projects/${projectId}/fools`}>{t("task.fool.toFools")}</LinkButton>
          <LinkButton href={`/projects/${projectId}`}>{t("task.toOverview")}</LinkButton>
        </Empty>
      )}
      {situation && (
        <FoolSituation
          key={situation.id}
          {...{ projectId, roundId, userId, situation }}
          onTried={(tries) => show(situation.id, tries)}
          onNext={() => load(situation.id)}
        />
      )}
      {situation && (
        <ReportButton
          projectId={projectId}
          item={{ revisionId: situation.id }}
          onReported={() => load(situation.id)}
        />
      )}
    </TaskShell>
  );
}
