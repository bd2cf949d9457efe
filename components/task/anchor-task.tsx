"use client";

import { type ReactNode, use } from "react";
import { useTranslations } from "use-intl";
import type { AnchorView } from "@/lib/domain/task";
import { TranscriptView } from "../conversations/transcript-view";
import { useWords } from "../dashboards/use-words";
import { Part, Passage } from "../pair/passage";
import { SituationView } from "../pair/situation-view";
import { OriginalRubrics } from "../rubrics/rubric-view";
import { StarterRenderings } from "../shell/messages";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

export function AnchorTask({ assignmentId, view, action, submit, skip }: TaskProps<AnchorView>): ReactNode {
  const t = useTranslations("pair");
  // On a phone the situation scrolls away. A reply that is short enough stays above the scores.
  const pinned = "reply" in view && view.reply.length <= 160;
  const words = useWords();
  const renderings = use(StarterRenderings);
  const criteria = view.criteria.map(({ name, ...rubric }) => ({ name, rubric }));
  const questions = criteria.map(({ name, rubric }) => {
    const { question, levels } = renderings?.rubric(rubric) ?? rubric;
    return {
      title: words.name(name),
      detail: question,
      scale: true,
      choices: levels.map(({ description, example }) => ({ label: description, example })),
    };
  });
  const send = (choices: number[]): Promise<void> =>
    submit({
      kind: "anchor",
      scores: choices.map((choice, index) => ({
        criterion: view.criteria[index]?.name ?? "",
        score: choice + 1,
      })),
    });
  return (
    <TaskColumns
      subject={
        <div className={pinned ? "max-lg:[&>div>:last-child]:hidden" : ""}>
          {"reply" in view ? <SituationView {...view} /> : <TranscriptView {...view.conversation} />}
        </div>
      }
    >
      {pinned && "reply" in view && (
        <div className="sticky top-0 z-10 bg-ground py-1.5 lg:hidden">
          <Part label={t("reply")}>
            <Passage reply text={view.reply} language={view.language} />
          </Part>
        </div>
      )}
      <OriginalRubrics criteria={criteria} />
      <AnswerForm
        draftKey={assignmentId}
        questions={questions}
        action={action}
        onSubmit={send}
        onSkip={skip}
      />
    </TaskColumns>
  );
}
