"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import { type MiningLanguage, miningLanguages } from "@/lib/domain/mining/turn";
import type { NextCandidate } from "@/lib/features/mining/claim-candidate";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { useLanguageName } from "../form/use-language-name";
import { Stopped } from "../task/stopped";
import { TaskShell } from "../task/task-shell";
import { useKeys } from "../task/use-keys";
import { Button } from "../ui/button";
import { Empty } from "../ui/empty";
import { Loading } from "../ui/loading";
import { Notice } from "../ui/notice";
import { QuerySelect } from "../ui/query-select";
import { RefineTask } from "./refine-task";

type Props = { projectId: string; language: MiningLanguage | undefined; phenomena: PhenomenonView[] };

export function RefineQueue({ projectId, language, phenomena }: Props): ReactNode {
  const t = useTranslations();
  const nameOf = useLanguageName();
  const action = useAction();
  const { run, pending, error } = action;
  const [next, setNext] = useState<NextCandidate | null>(null);
  const [last, setLast] = useState<{ refinementId: string; sent: boolean } | null>(null);

  const claim = useCallback(
    async (bringBackSkipped = false) => {
      setNext(await api("POST /projects/{projectId}/refinements", { projectId, language, bringBackSkipped }));
      window.scrollTo({ top: 0 });
    },
    [projectId, language],
  );
  useEffect(() => void run(claim), [run, claim]);

  /** The answered task leaves the screen even if the next cannot be fetched. */
  function moveOn(refinementId: string, sent: boolean): Promise<void> {
    setLast({ refinementId, sent });
    setNext((shown) => shown && { ...shown, task: null });
    return claim();
  }
  const pass = (refinementId: string, as: "dismissed" | "skipped"): Promise<void> =>
    run(async () => {
      await api("POST /projects/{projectId}/refinements/{refinementId}/pass", {
        projectId,
        refinementId,
        as,
      });
      await moveOn(refinementId, false);
    });
  const undo =
    last && !last.sent
      ? (): Promise<void> =>
          run(async () => {
            await api("POST /projects/{projectId}/refinements/{refinementId}/undo", {
              projectId,
              refinementId: last.refinementId,
            });
            setLast(null);
            await claim();
          })
      : undefined;
  const task = next?.task;
  useKeys({ undo }, !task && !pending);

  const lookAgain = <Button onClick={() => run(claim)}>{t("task.lookAgain")}</Button>;
  function body(): ReactNode {
    if (task) {
      return (
        <RefineTask
          key={task.refinementId}
          {...{ projectId, task, phenomena, action }}
          onPass={(as) => pass(task.refinementId, as)}
          onUndo={undo}
          onRefined={() => run(() => moveOn(task.refinementId, true))}
        />
      );
    }
    if (error) return lookAgain;
    if (!next || pending) return <Loading />;
    if (next.stop) return <Stopped projectId={projectId} stop={next.stop} />;
    const { skipped } = next.progress;
    return (
      <Empty title={t("task.nothingWaiting")} text={t("mining.refine.empty")}>
        {skipped > 0 && (
          <Button onClick={() => run(() => claim(true))}>
            {t("task.bringBackSkipped", { count: skipped })}
          </Button>
        )}
        {undo && <Button onClick={undo}>{t("task.undoLast")}</Button>}
        {lookAgain}
      </Empty>
    );
  }

  const choices = [
    { value: "any", label: t("mining.refine.anyLanguage") },
    ...miningLanguages.map((value) => ({ value, label: nameOf(value) })),
  ];
  return (
    <TaskShell kind="refine" progress={next && !next.stop ? next.progress : undefined}>
      {last?.sent && <Notice tone="good">{t("mining.refine.sent")}</Notice>}
      <ErrorNotice error={error} />
      {body()}
      {!next?.stop && (
        <div className="flex">
          <QuerySelect
            label={t("mining.refine.language")}
            name="language"
            value={language ?? "any"}
            choices={choices}
          />
        </div>
      )}
    </TaskShell>
  );
}
