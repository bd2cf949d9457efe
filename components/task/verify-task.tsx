"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { VerifyView } from "@/lib/domain/verification";
import { SituationView } from "../pair/situation-view";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

export function VerifyTask({ assignmentId, view, action, submit, skip }: TaskProps<VerifyView>): ReactNode {
  const t = useTranslations("task.verify");
  return (
    <TaskColumns subject={<SituationView {...view} />}>
      <AnswerForm
        draftKey={assignmentId}
        questions={[{ title: t("question"), choices: [{ label: t("fits") }, { label: t("unfitting") }] }]}
        action={action}
        onSubmit={([choice]) => submit({ kind: "verify", fits: choice === 0 })}
        onSkip={skip}
      />
    </TaskColumns>
  );
}
