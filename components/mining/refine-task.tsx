"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { asContext } from "@/lib/domain/mining/turn";
import type { PairContent } from "@/lib/domain/pair";
import type { RefineTask as Task } from "@/lib/features/mining/claim-candidate";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import { api } from "../api/api";
import type { Action } from "../api/use-action";
import { dropDraft, useDraft } from "../form/use-draft";
import { PairEditor } from "../pair/pair-editor";
import { emptyPair } from "../pair/pair-fields";
import { TaskColumns } from "../task/task-shell";
import { useKeys } from "../task/use-keys";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Kbd } from "../ui/kbd";
import { Notice } from "../ui/notice";
import { Turns } from "./turns";

type Props = {
  projectId: string;
  task: Task;
  phenomena: PhenomenonView[];
  action: Action;
  onPass: (as: "dismissed" | "skipped") => void;
  onUndo: (() => void) | undefined;
  onRefined: () => Promise<void>;
};

type Work = { writing: boolean; tookDraft: boolean; pair: PairContent };

export function RefineTask({
  projectId,
  task,
  phenomena,
  action,
  onPass,
  onUndo,
  onRefined,
}: Props): ReactNode {
  const t = useTranslations();
  const input = { projectId, refinementId: task.refinementId };
  const offered = phenomena.filter((phenomenon) => phenomenon.offered).map(({ name }) => name);
  const phenomenon = offered.includes(task.phenomenon) ? [task.phenomenon] : offered.slice(0, 1);
  const start = { ...emptyPair(phenomenon, task.language), context: asContext(task.excerpt) };
  const key = `refine:${task.refinementId}`;
  const [work, setWork] = useDraft<Work>(key, { writing: false, tookDraft: false, pair: start });
  const setWriting = (writing: boolean): void => setWork({ ...work, writing });

  useKeys(
    {
      choose(digit) {
        if (work.writing) return;
        if (digit === 1) setWriting(true);
        if (digit === 2) onPass("dismissed");
      },
      skip: () => onPass("skipped"),
      undo: work.writing ? () => setWriting(false) : onUndo,
    },
    !action.pending,
  );

  async function takeDraft(): Promise<void> {
    if (
      JSON.stringify(work.pair) !== JSON.stringify(start) &&
      !window.confirm(t("mining.refine.confirmDraft"))
    )
      return;
    const draft = await api("POST /projects/{projectId}/refinements/{refinementId}/draft", input);
    setWork({ writing: true, tookDraft: true, pair: { ...draft, phenomenon: work.pair.phenomenon } });
  }

  async function send(pair: PairContent): Promise<void> {
    await api("POST /projects/{projectId}/refinements/{refinementId}/pair", { ...input, pair });
    dropDraft(key);
    await onRefined();
  }

  const subject = (
    <>
      <Turns turns={task.excerpt} language={task.language} markLast />
      <p className="written mt-4 text-muted text-xs">
        {t("mining.refine.source", { credit: task.credit, licence: task.licence })}
      </p>
    </>
  );
  const skip = (
    <Button variant="quiet" disabled={action.pending} onClick={() => onPass("skipped")}>
      {t("task.skip")}
      <Kbd>{t("task.keys.skip.key")}</Kbd>
    </Button>
  );
  const undo = (onClick: () => void, label: string): ReactNode => (
    <Button variant="quiet" disabled={action.pending} onClick={onClick}>
      {label}
      <Kbd>{t("task.keys.undo.key")}</Kbd>
    </Button>
  );
  const took = work.tookDraft || task.tookDraft;
  return (
    <>
      <TaskColumns subject={subject}>
        {work.writing ? (
          <Card title={t("mining.refine.writeTitle")} description={t("mining.refine.writeText")}>
            {(task.hasDraft || took) && (
              <div className="space-y-3">
                <Notice tone={took ? "accent" : "neutral"}>
                  {t(took ? "mining.refine.tookDraft" : "mining.refine.draftOffered")}
                </Notice>
                <Button pending={action.pending} onClick={() => action.run(takeDraft)}>
                  {t("mining.refine.takeDraft")}
                </Button>
              </div>
            )}
          </Card>
        ) : (
          <Card title={t("mining.refine.question")} description={t("mining.refine.questionText")}>
            <div className="grid gap-2 sm:grid-cols-2">
              <Button disabled={action.pending} onClick={() => setWriting(true)}>
                {t("mining.refine.yes")}
                <Kbd>{1}</Kbd>
              </Button>
              <Button disabled={action.pending} onClick={() => onPass("dismissed")}>
                {t("mining.refine.no")}
                <Kbd>{2}</Kbd>
              </Button>
            </div>
          </Card>
        )}
        <div className="flex flex-wrap gap-2">
          {skip}
          {work.writing
            ? undo(() => setWriting(false), t("mining.refine.back"))
            : onUndo && undo(onUndo, t("task.undoLast"))}
        </div>
      </TaskColumns>
      {work.writing && (
        <PairEditor
          pair={work.pair}
          phenomena={phenomena}
          submitLabel={t("write.submit")}
          onChange={(pair) => setWork({ ...work, pair })}
          onSubmit={send}
        />
      )}
    </>
  );
}
