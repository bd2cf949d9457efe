"use client";

import type { ReactNode } from "react";
import type { AnchorView } from "@/lib/domain/task";
import { SituationView } from "../pair/situation-view";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

export function AnchorTask({ assignmentId, view, action, submit, skip }: TaskProps<AnchorView>): ReactNode {
  const questions = view.criteria.map(({ name, question, levels }) => ({
    title: name,
    detail: question,
    scale: true,
    choices: levels.map(({ description, example }) => ({ label: description, example })),
  }));
  const send = (choices: number[]): Promise<void> =>
    submit({
      kind: "anchor",
      scores: choices.map((choice, index) => ({
        criterion: view.criteria[index]?.name ?? "",
        score: choice + 1,
      })),
    });
  return (
    <TaskColumns subject={<SituationView {...view} />}>
      {/* On a phone the situation scrolls away, and the reply must not. */}
      <p
        aria-hidden
        lang={view.language}
        className="written sticky top-1 z-10 line-clamp-3 rounded-lg border bg-accent-soft px-3 py-1.5 shadow-sm lg:hidden"
      >
        {view.reply}
      </p>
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
