"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { scores } from "@/lib/domain/rubric";
import type { CriterionView } from "@/lib/features/rubrics/current-criteria";
import { ApiFailure, api } from "../api/api";
import { Checkbox, FieldGroup, TextArea, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

type Props = { projectId: string; phenomena: string[]; criterion?: CriterionView };

function CriterionForm({ projectId, phenomena, criterion, done }: Props & { done: () => void }): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  async function save({ text, all, checked }: FormValues): Promise<void> {
    const levels = scores.map((_, index) => ({
      description: text(`rubric.levels.${index}.description`),
      example: text(`rubric.levels.${index}.example`),
    }));
    await api("POST /projects/{projectId}/criteria", {
      projectId,
      name: criterion?.name ?? text("name"),
      version: criterion?.version ?? 0,
      phenomena: all("phenomena"),
      active: checked("active"),
      ofConversations: checked("ofConversations"),
      rubric: { question: text("rubric.question"), levels },
    }).catch((error) => {
      // After a clash, this brings the newer version's number, and leaves what was typed.
      if (error instanceof ApiFailure && error.error.code === "conflict") router.refresh();
      throw error;
    });
    done();
  }
  return (
    <Form onSubmit={save}>
      {!criterion && <TextField name="name" label={t("rubrics.name")} />}
      <TextArea
        name="rubric.question"
        label={t("rubrics.question")}
        defaultValue={criterion?.rubric.question}
      />
      {scores.map((score, index) => (
        <div key={score} className="space-y-2 border-t pt-4">
          {(["description", "example"] as const).map((part) => (
            <TextArea
              key={part}
              name={`rubric.levels.${index}.${part}`}
              label={t(`rubrics.${part}`, { score })}
              defaultValue={criterion?.rubric.levels[index]?.[part]}
            />
          ))}
        </div>
      ))}
      {!criterion?.ofConversations && (
        <FieldGroup
          name="phenomena"
          label={t("rubrics.appliesTo")}
          hint={t("rubrics.appliesToHint")}
          className="grid sm:grid-cols-2"
        >
          {phenomena.map((name) => (
            <Checkbox
              key={name}
              name="phenomena"
              value={name}
              label={name}
              defaultChecked={criterion?.phenomena.includes(name)}
            />
          ))}
        </FieldGroup>
      )}
      {!criterion && <Checkbox name="ofConversations" label={t("conversations.criterionIs")} />}
      <Checkbox name="active" label={t("rubrics.active")} defaultChecked={criterion?.active ?? true} />
      <FormActions>
        <Submit>{t("common.save")}</Submit>
      </FormActions>
    </Form>
  );
}

export function CriterionButton(props: Props): ReactNode {
  const t = useTranslations();
  const name = props.criterion?.name;
  return (
    <SheetButton small={Boolean(name)} label={t(name ? "common.edit" : "rubrics.add")} title={name}>
      {(done) => <CriterionForm {...props} done={done} />}
    </SheetButton>
  );
}
