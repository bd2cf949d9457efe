import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import type { NextTask, SentAnswer, TaskKind } from "@/lib/domain/task";
import { api } from "../api/api";
import { type Action, useAction } from "../api/use-action";
import { dropDraft, readDraft, writeDraft } from "../form/use-draft";
import { type Answered, handBack, isRefusedForGood, sendAnswer, unsentKeyOf } from "./unsent-answer";

type Shown = { assignmentId: string; at: number };

export type Queue = {
  next: NextTask | null;
  action: Action;
  /** The sending of an answer whose task has already left the screen. */
  delivery: Action;
  claim: (includeSkipped?: boolean) => void;
  resend: () => void;
  submit: (answer: SentAnswer) => Promise<void>;
  skip: () => Promise<void>;
  /** Null where there is no answer to take back. */
  undo: (() => void) | null;
};

/**
 * A person's tasks of one kind. With a task fetched ahead, a submit shows it at once and sends the
 * answer behind it. That answer stays in the browser's storage until the server has it, and goes
 * before anything else is asked, so there is never more than one.
 */
export function useQueue(projectId: string, userId: string, kind: TaskKind): Queue {
  const [action, delivery] = [useAction(), useAction()];
  const [next, setNext] = useState<NextTask | null>(null);
  const [last, setLast] = useState<Answered | null>(null);
  const current = useRef<NextTask | null>(null);
  const shown = useRef<Shown | null>(null);
  const unsent = useRef<Answered | null>(null);
  const sending = useRef<Promise<void> | null>(null);
  const [shownKey, unsentKey] = [
    `shown:${projectId}:${userId}:${kind}`,
    unsentKeyOf(projectId, userId, kind),
  ];
  const asking = { projectId, ahead: true };

  function show(result: NextTask): void {
    current.current = result;
    setNext(result);
    const assignmentId = result.task?.assignmentId;
    if (assignmentId === shown.current?.assignmentId) return;
    shown.current = assignmentId ? { assignmentId, at: Date.now() } : null;
    writeDraft(shownKey, shown.current);
    window.scrollTo({ top: 0 });
  }

  /** The task that has been put on screen meanwhile stays there. */
  function showBehind(result: NextTask): void {
    const task = current.current?.task;
    if (!task) return;
    const ahead = [result.task, result.ahead].find(
      (other) => other && other.assignmentId !== task.assignmentId,
    );
    show(result.stop ? result : { ...result, task, ahead: ahead ?? null });
  }

  async function deliver(answered: Answered): Promise<void> {
    const forget = (): void => {
      unsent.current = null;
      dropDraft(unsentKey);
    };
    try {
      showBehind(await sendAnswer(projectId, answered));
      forget();
    } catch (error) {
      if (isRefusedForGood(error)) {
        writeDraft(answered.assignmentId, answered.draft);
        forget();
      }
      throw error;
    } finally {
      sending.current = null;
    }
  }

  function flush(): Promise<void> {
    if (unsent.current) sending.current ??= deliver(unsent.current);
    return sending.current ?? Promise.resolve();
  }

  const resend = (): void => void delivery.run(flush);

  /** Its failure, if any, is shown by the action that it precedes. */
  async function flushFirst(): Promise<void> {
    if (delivery.error) resend();
    await flush();
  }

  function claim(includeSkipped = false): void {
    void action.run(async () => {
      await flushFirst();
      // A reload comes back to a task with a draft, however long ago its lease ran out.
      const id = shown.current?.assignmentId;
      const resume = id && readDraft(id) ? id : undefined;
      show(await api("POST /projects/{projectId}/assignments", { ...asking, kind, includeSkipped, resume }));
    });
  }

  async function submit(answer: SentAnswer): Promise<void> {
    if (!shown.current) return;
    const { assignmentId, at } = shown.current;
    const answered = {
      assignmentId,
      answer,
      milliseconds: Math.max(0, Date.now() - at),
      draft: readDraft(assignmentId),
    };
    await flushFirst();
    const now = current.current;
    if (now?.ahead && navigator.onLine && writeDraft(unsentKey, answered)) {
      unsent.current = answered;
      const { done, waiting, more } = now.progress;
      const progress = { ...now.progress, done: done + 1, waiting: more ? waiting : waiting - 1 };
      show({ ...now, task: now.ahead, ahead: null, progress });
      resend();
    } else {
      show(await sendAnswer(projectId, answered));
    }
    setLast(answered);
  }

  async function skip(): Promise<void> {
    const assignmentId = shown.current?.assignmentId ?? "";
    await flushFirst();
    show(
      await api("POST /projects/{projectId}/assignments/{assignmentId}/skip", { ...asking, assignmentId }),
    );
  }

  async function undo({ assignmentId, draft }: Answered): Promise<void> {
    await flushFirst();
    const result = await api("POST /projects/{projectId}/assignments/{assignmentId}/undo", {
      projectId,
      assignmentId,
    });
    if (result.task) writeDraft(result.task.assignmentId, draft);
    setLast(null);
    show(result);
  }

  const start = useEffectEvent(() => {
    shown.current = readDraft(shownKey);
    unsent.current = readDraft(unsentKey);
    claim();
  });
  const reconnected = useEffectEvent(resend);
  const leave = useCallback(() => handBack(projectId, current.current), [projectId]);

  useEffect(() => {
    start();
    const listeners = new AbortController();
    window.addEventListener("pagehide", leave, listeners);
    for (const event of ["online", "focus"]) window.addEventListener(event, () => reconnected(), listeners);
    return () => {
      listeners.abort();
      leave();
    };
  }, [leave]);

  const undoLast = last && ((): void => void action.run(() => undo(last)));
  return { next, action, delivery, claim, resend, submit, skip, undo: undoLast };
}
