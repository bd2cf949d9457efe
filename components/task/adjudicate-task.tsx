"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { AdjudicateView } from "@/lib/domain/task";
import { useWords } from "../dashboards/use-words";
import { Concerns } from "../pair/concerns";
import { PairView } from "../pair/pair-view";
import { VoteSummary } from "../pair/vote-summary";
import { Card } from "../ui/card";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

export function AdjudicateTask({
  assignmentId,
  view,
  action,
  submit,
  skip,
}: TaskProps<AdjudicateView>): ReactNode {
  const words = useWords();
  const t = useTranslations("task");
  const votes = view.votes.map((vote, index) => ({ vote, number: index + 1 }));
  return (
    <TaskColumns subject={<PairView pair={view.pair} />}>
      <Concerns concerns={view.concerns} />
      <Card title={t("adjudicate.votes")}>
        <div className="space-y-3">
          {votes.map(({ vote, number }) => (
            <VoteSummary key={number} vote={vote} answerKey={view.pair.answer} />
          ))}
        </div>
      </Card>
      <AnswerForm
        draftKey={assignmentId}
        questions={[
          {
            title: t("adjudicate.question"),
            detail: t("validate.meantToTest", { names: words.names(view.pair.phenomenon) }),
            choices: [{ label: t("adjudicate.accept") }, { label: t("adjudicate.reject") }],
          },
        ]}
        commentLabel={t("comment")}
        action={action}
        onSubmit={([choice], comment) => submit({ kind: "adjudicate", accept: choice === 0, comment })}
        onSkip={skip}
      />
    </TaskColumns>
  );
}
