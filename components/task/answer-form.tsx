"use client";

import clsx from "clsx";
import { type ReactNode, use, useEffect, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import type { Action } from "../api/use-action";
import { TextArea } from "../form/controls";
import { ErrorNotice } from "../form/error-notice";
import { dropDraft, useDraft } from "../form/use-draft";
import { Button } from "../ui/button";
import { Kbd } from "../ui/kbd";
import { Notice } from "../ui/notice";
import { firstClick } from "./first-click";
import { Question, type QuestionSpec } from "./question";
import { UndoLast } from "./undo-last";
import { useKeys } from "./use-keys";

/** `made` lists the choices as they were made, so the last for a question stands and undoing drops it. */
type Draft = { made: [question: number, choice: number][]; comment: string };

type Props = {
  draftKey: string;
  /** A function where later questions depend on earlier choices. */
  questions: QuestionSpec[] | ((chosen: (question: number) => number | null) => QuestionSpec[]);
  commentLabel?: string;
  submitLabel?: string;
  action: Action;
  onSubmit: (choices: number[], comment: string) => Promise<void>;
  onSkip?: () => Promise<void>;
};

/** Single-choice questions that can be answered by keyboard alone: a digit answers one and moves on. */
export function AnswerForm({
  draftKey,
  questions: asked,
  commentLabel,
  submitLabel,
  action,
  onSubmit,
  onSkip,
}: Props): ReactNode {
  const t = useTranslations("task");
  const [draft, setDraft] = useDraft<Draft>(draftKey, { made: [], comment: "" });
  const [picked, setPicked] = useState<number | null>(null);
  const [incomplete, setIncomplete] = useState(false);
  const undoLast = use(UndoLast);
  const list = useRef<HTMLDivElement>(null);

  const choiceFor = (index: number): number | null =>
    draft.made.findLast(([question]) => question === index)?.[1] ?? null;
  const questions = Array.isArray(asked) ? asked : asked(choiceFor);
  const chosen = questions.map((_, index) => choiceFor(index));
  const unanswered = chosen.indexOf(null);
  const active = picked ?? (unanswered >= 0 ? unanswered : (draft.made.at(-1)?.[0] ?? 0));
  const begun = draft.made.length > 0;
  useEffect(() => {
    if (begun) list.current?.children[active]?.scrollIntoView({ block: "nearest" });
  }, [active, begun]);

  function choose(question: number, choice: number, moveOn: boolean): void {
    if (action.pending || !questions[question]?.choices[choice]) return;
    setDraft({ ...draft, made: [...draft.made, [question, choice]] });
    setPicked(moveOn ? null : question);
    setIncomplete(false);
  }

  function undo(): void {
    if (!begun && !draft.comment) undoLast?.();
    if (!begun) return;
    setPicked(draft.made.at(-1)?.[0] ?? null);
    setDraft({ ...draft, made: draft.made.slice(0, -1) });
  }

  function submit(): void {
    setIncomplete(unanswered >= 0);
    setPicked(null);
    if (unanswered >= 0) return;
    const choices = chosen.filter((choice) => choice !== null);
    void action.run(() => onSubmit(choices, draft.comment).then(() => dropDraft(draftKey)));
  }

  const skip = onSkip && ((): void => void action.run(onSkip));
  useKeys({ choose: (digit) => choose(active, digit - 1, true), submit, skip, undo }, !action.pending);

  return (
    <>
      <div ref={list} className="space-y-2">
        {questions.map((question, index) => (
          <Question
            key={question.title}
            {...question}
            chosen={chosen[index] ?? null}
            active={index === active}
            onChoose={(choice, byPointer) => choose(index, choice, byPointer)}
            onActivate={() => setPicked(index)}
          />
        ))}
      </div>
      {commentLabel && (
        <TextArea
          name="comment"
          label={commentLabel}
          value={draft.comment}
          onChange={(event) => setDraft({ ...draft, comment: event.target.value })}
        />
      )}
      {/* It stays in view only once all is answered: before that it could hide the last option. */}
      <div
        className={clsx(
          "space-y-3 bg-ground py-3",
          (unanswered < 0 || incomplete || action.error) && "sticky bottom-0",
        )}
      >
        {incomplete && <Notice tone="bad">{t("incomplete")}</Notice>}
        <ErrorNotice error={action.error} />
        <div className="flex gap-2">
          <Button
            variant="primary"
            className="max-sm:flex-1"
            pending={action.pending}
            onClick={firstClick(submit)}
          >
            {submitLabel ?? t("submit")}
            <Kbd>{t("submitKey")}</Kbd>
          </Button>
          {skip && (
            <Button onClick={firstClick(skip)}>
              {t("skip")}
              <Kbd>{t("keys.skip.key")}</Kbd>
            </Button>
          )}
        </div>
      </div>
    </>
  );
}
