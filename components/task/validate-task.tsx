"use client";

import { type ReactNode, use, useState } from "react";
import { useTranslations } from "use-intl";
import { hasGeneration, hasUnderstanding, optionLetter } from "@/lib/domain/pair";
import { faults, type TaskAnswer, type ValidateView } from "@/lib/domain/task";
import { api } from "../api/api";
import type { Action } from "../api/use-action";
import { useWords } from "../dashboards/use-words";
import { Dialogue } from "../pair/dialogue";
import { PairView } from "../pair/pair-view";
import { Part } from "../pair/passage";
import { Notice } from "../ui/notice";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";
import { UndoLast } from "./undo-last";

export type Verdict = Extract<TaskAnswer, { kind: "validate" }>;

type Props = {
  draftKey: string;
  view: ValidateView;
  action: Action;
  /** Asks for no reason or comment, where no writer would read them. */
  brief?: boolean;
  reveal: (answer: number) => Promise<void>;
  submit: (verdict: Verdict) => Promise<void>;
  skip?: () => Promise<void>;
};

/** The blind question, and then the verdict on the whole pair. */
export function ValidateSteps({ draftKey, view, action, brief, reveal, submit, skip }: Props): ReactNode {
  const words = useWords();
  const t = useTranslations();
  const undoLast = use(UndoLast);
  const { context, prompt, options, language } = view.question;

  if (!view.revealed) {
    const situation = (
      <Part label={t("pair.situation")}>
        {context ? <Dialogue context={context} language={language} /> : <p>{t("task.validate.noContext")}</p>}
      </Part>
    );
    return (
      <TaskColumns subject={situation}>
        <AnswerForm
          key="question"
          draftKey={`${draftKey}:question`}
          questions={[{ title: prompt ?? "", language, choices: options.map((label) => ({ label })) }]}
          submitLabel={t("task.validate.reveal")}
          action={action}
          onSubmit={([answer = 0]) => reveal(answer)}
          onSkip={skip}
        />
      </TaskColumns>
    );
  }

  const { pair, blindAnswer } = view.revealed;
  const paired = hasUnderstanding(pair) && hasGeneration(pair);
  const choices = [{ label: t("common.yes") }, { label: t("common.no") }];
  const natural = { title: t("task.validate.natural"), detail: t("task.validate.naturalDetail"), choices };
  const halves = {
    title: t("task.validate.halves"),
    detail: t("task.validate.meantToTest", { names: words.names(pair.phenomenon) }),
    choices,
  };
  const verdicts = paired ? [natural, halves] : [natural];
  const why = {
    title: t("task.validate.fault"),
    choices: faults.map((fault) => ({ label: t(`pair.vote.faults.${fault}`) })),
  };
  return (
    <TaskColumns subject={<PairView pair={pair} />}>
      {blindAnswer !== null && pair.answer !== null && (
        <Notice tone={blindAnswer === pair.answer ? "good" : "warn"}>
          {t(blindAnswer === pair.answer ? "task.validate.sameAnswer" : "task.validate.otherAnswer", {
            yours: optionLetter(blindAnswer),
            theirs: optionLetter(pair.answer),
          })}
        </Notice>
      )}
      {/* Here, U might be meant for the blind answer, and must not reach back to the task before. */}
      <UndoLast value={blindAnswer === null ? undoLast : null}>
        <AnswerForm
          key="verdict"
          draftKey={draftKey}
          questions={(chosen) => (chosen(0) === 1 && !brief ? [...verdicts, why] : verdicts)}
          commentLabel={brief ? undefined : t("task.comment")}
          action={action}
          onSubmit={(chosen, comment) =>
            submit({
              kind: "validate",
              natural: chosen[0] === 0,
              halvesMatch: paired ? chosen[1] === 0 : null,
              fault: faults[chosen[verdicts.length] ?? -1] ?? null,
              comment,
            })
          }
          onSkip={skip}
        />
      </UndoLast>
    </TaskColumns>
  );
}

export function ValidateTask({ projectId, assignmentId, view, ...rest }: TaskProps<ValidateView>): ReactNode {
  const [revealed, setRevealed] = useState(view.revealed);
  async function reveal(answer: number): Promise<void> {
    const route = "POST /projects/{projectId}/assignments/{assignmentId}/reveal";
    setRevealed((await api(route, { projectId, assignmentId, answer })).revealed);
  }
  return <ValidateSteps draftKey={assignmentId} view={{ ...view, revealed }} reveal={reveal} {...rest} />;
}
