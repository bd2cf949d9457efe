"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { speechMetrics } from "@/lib/domain/avalon/settings";
import type { CompareView } from "@/lib/domain/task";
import { RulesView, SecretsView } from "../arena/secrets-view";
import { Timeline } from "../arena/timeline";
import { Part, Passage } from "../pair/passage";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

const letters = ["A", "B"] as const;

export function CompareTask({ assignmentId, view, action, submit, skip }: TaskProps<CompareView>): ReactNode {
  const t = useTranslations("arena");
  const { position, speeches, language } = view;
  const questions = speechMetrics.map((metric) => ({
    title: t(`metrics.${metric}.title`),
    detail: t(`metrics.${metric}.question`),
    choices: letters.map((letter) => ({ label: t("comparisons.speech", { letter }) })),
  }));
  const send = (choices: number[]): Promise<void> =>
    submit({
      kind: "anchor",
      preferences: speechMetrics.map((metric, at) => ({ metric, better: choices[at] === 0 ? "A" : "B" })),
    });
  const subject = (
    <div className="space-y-4">
      <SecretsView own={position.own} speaker />
      <RulesView setup={position.setup} />
      <Timeline
        history={position.history}
        language={language}
        className="max-h-[28dvh] rounded-lg border p-3"
      />
      {letters.map((letter, at) => (
        <Part key={letter} label={t("comparisons.speech", { letter })}>
          <Passage reply text={speeches[at] ?? ""} language={language} />
        </Part>
      ))}
    </div>
  );
  return (
    <TaskColumns subject={subject}>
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
