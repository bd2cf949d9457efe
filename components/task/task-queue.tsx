"use client";

import { type ReactNode, useCallback, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { NextTask, TaskKind, TaskView } from "@/lib/domain/task";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { readDraft, writeDraft } from "../form/use-draft";
import { Button, LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Loading } from "../ui/loading";
import { AdjudicateTask } from "./adjudicate-task";
import { AnchorTask } from "./anchor-task";
import { Stopped } from "./stopped";
import type { TaskProps } from "./task-props";
import { TaskShell } from "./task-shell";
import { ValidateTask } from "./validate-task";
import { VerifyTask } from "./verify-task";

function Task({ view, ...props }: TaskProps<TaskView>): ReactNode {
  switch (view.kind) {
    case "validate":
      return <ValidateTask view={view} {...props} />;
    case "adjudicate":
      return <AdjudicateTask view={view} {...props} />;
    case "verify":
      return <VerifyTask view={view} {...props} />;
    case "anchor":
      return <AnchorTask view={view} {...props} />;
  }
}

/** One request stores an answer and brings the next task. The page itself holds no task data. */
export function TaskQueue({ projectId, kind }: { projectId: string; kind: TaskKind }): ReactNode {
  const t = useTranslations();
  const action = useAction();
  const { run } = action;
  const [next, setNext] = useState<NextTask | null>(null);

  const lastKey = `last:${projectId}:${kind}`;
  const show = useCallback(
    (result: NextTask): void => {
      setNext(result);
      writeDraft(lastKey, result.task?.assignmentId ?? null);
      window.scrollTo({ top: 0 });
    },
    [lastKey],
  );
  const claim = useCallback(
    (includeSkipped = false) => {
      // A reload comes back to a task with a draft, however long ago its lease ran out.
      const last = readDraft<string>(lastKey);
      const resume = last && readDraft(last) ? last : undefined;
      const input = { projectId, kind, includeSkipped, resume };
      return run(() => api("POST /projects/{projectId}/assignments", input).then(show));
    },
    [run, show, lastKey, projectId, kind],
  );
  useEffect(() => void claim(), [claim]);

  function body(): ReactNode {
    if (next?.task) {
      const ids = { projectId, assignmentId: next.task.assignmentId };
      return (
        <Task
          key={ids.assignmentId}
          {...ids}
          view={next.task.view}
          action={action}
          submit={(answer) =>
            api("POST /projects/{projectId}/assignments/{assignmentId}/submit", { ...ids, answer }).then(show)
          }
          skip={() => api("POST /projects/{projectId}/assignments/{assignmentId}/skip", ids).then(show)}
        />
      );
    }
    if (action.error) {
      return (
        <>
          <ErrorNotice error={action.error} />
          <Button onClick={() => claim()}>{t("common.tryAgain")}</Button>
        </>
      );
    }
    if (!next) return <Loading />;
    if (next.stop) return <Stopped projectId={projectId} stop={next.stop} />;
    const { skipped } = next.progress;
    return (
      <Empty title={t("task.nothingWaiting")} text={t(`task.${kind}.empty`)}>
        {skipped > 0 && (
          <Button onClick={() => claim(true)}>{t("task.bringBackSkipped", { count: skipped })}</Button>
        )}
        <Button pending={action.pending} onClick={() => claim()}>
          {t("task.lookAgain")}
        </Button>
        <LinkButton href={`/projects/${projectId}`}>{t("task.toOverview")}</LinkButton>
      </Empty>
    );
  }

  return (
    <TaskShell kind={kind} progress={next?.progress}>
      {body()}
    </TaskShell>
  );
}
