"use client";

import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { TaskKind, TaskView } from "@/lib/domain/task";
import { ErrorNotice } from "../form/error-notice";
import { Button, LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Loading } from "../ui/loading";
import { AdjudicateTask } from "./adjudicate-task";
import { AnchorTask } from "./anchor-task";
import { CompareTask } from "./compare-task";
import { ReportButton } from "./report-button";
import { Stopped } from "./stopped";
import type { TaskProps } from "./task-props";
import { TaskShell } from "./task-shell";
import { UndoLast } from "./undo-last";
import { UnsentNotice } from "./unsent-notice";
import { useKeys } from "./use-keys";
import { type Queue, useQueue } from "./use-queue";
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
      return "position" in view ? (
        <CompareTask view={view} {...props} />
      ) : (
        <AnchorTask view={view} {...props} />
      );
  }
}

type Props = { projectId: string; userId: string; kind: TaskKind };

function NoTask({ projectId, kind, queue }: Omit<Props, "userId"> & { queue: Queue }): ReactNode {
  const t = useTranslations();
  const { next, action, claim, undo } = queue;
  useKeys({ undo: undo ?? undefined });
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

/** The page itself holds no task data. */
export function TaskQueue({ projectId, userId, kind }: Props): ReactNode {
  const t = useTranslations("task");
  const queue = useQueue(projectId, userId, kind);
  const { next, action, delivery, submit, skip, undo } = queue;
  const task = next?.task;
  const actions = (
    <>
      <Button small disabled={!undo} onClick={undo ?? undefined}>
        <Undo2 aria-hidden />
        <span className="max-sm:sr-only">{t("undoLast")}</span>
      </Button>
      {task && !("conversation" in task.view || "position" in task.view) && (
        <ReportButton
          projectId={projectId}
          item={{ assignmentId: task.assignmentId }}
          onReported={() => queue.claim()}
        />
      )}
    </>
  );
  return (
    <TaskShell
      kind={task && "position" in task.view ? "compare" : kind}
      progress={next?.progress}
      actions={actions}
    >
      {!action.error && <UnsentNotice error={delivery.error} resend={queue.resend} />}
      {task ? (
        <UndoLast value={undo}>
          <Task key={task.assignmentId} {...{ projectId, action, submit, skip }} {...task} />
        </UndoLast>
      ) : (
        <NoTask projectId={projectId} kind={kind} queue={queue} />
      )}
    </TaskShell>
  );
}
