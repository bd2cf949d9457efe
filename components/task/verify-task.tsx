"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { VerifyView } from "@/lib/domain/verification";
import { Part } from "../pair/passage";
import { SituationView } from "../pair/situation-view";
import { EntryView } from "../rounds/entry-view";
import { SceneView } from "../rounds/scene-view";
import { AnswerForm } from "./answer-form";
import type { TaskProps } from "./task-props";
import { TaskColumns } from "./task-shell";

function Subject({ options, ...view }: VerifyView): ReactNode {
  const t = useTranslations("task.verify");
  if (!options) return <SituationView {...view} />;
  const { task, reply, language } = view;
  return (
    <div className="space-y-5">
      <SceneView mode="question" {...view} />
      <Part label={t("asked")}>
        <EntryView
          text={task}
          answer={options.indexOf(reply)}
          mark={t("marked")}
          {...{ options, language }}
        />
      </Part>
    </div>
  );
}

export function VerifyTask({ assignmentId, view, action, submit, skip }: TaskProps<VerifyView>): ReactNode {
  const t = useTranslations("task.verify");
  const question = view.options
    ? { title: t("keyQuestion"), choices: [{ label: t("keyRight") }, { label: t("keyWrong") }] }
    : { title: t("question"), choices: [{ label: t("fits") }, { label: t("unfitting") }] };
  return (
    <TaskColumns subject={<Subject {...view} />}>
      <AnswerForm
        draftKey={assignmentId}
        questions={[question]}
        action={action}
        onSubmit={([choice]) => submit({ kind: "verify", fits: choice === 0 })}
        onSkip={skip}
      />
    </TaskColumns>
  );
}
