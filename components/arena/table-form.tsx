"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { readBudget } from "../admin/budget-form";
import { api } from "../api/api";
import { Checkbox, FieldGroup, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { MethodField } from "./method-field";
import { AgentFields, RuleFields, readPlaySettings } from "./play-fields";

type Props = {
  projectId: string;
  userId: string;
  models: ModelChoice[];
  members: { id: string; name: string }[];
};

function TableForm({ projectId, userId, models, members }: Props): ReactNode {
  const [t, router] = [useTranslations("arena"), useRouter()];
  const [method, setMethod] = useState(models.length > 0 ? "recon" : "bot");

  async function submit(values: FormValues): Promise<void> {
    const { text, number, all, checked } = values;
    const userIds = all("userIds");
    const { gameId } = await api("POST /projects/{projectId}/tables", {
      ...{
        ...readPlaySettings(values),
        projectId,
        userIds,
        method,
        name: text("name"),
        modelId: text("modelId") || null,
      },
      ...{
        turnSeconds: number("turnSeconds"),
        holdsSpeech: checked("holdsSpeech"),
        budget: readBudget(values),
      },
    });
    router.push(`/projects/${projectId}/${userIds.includes(userId) ? "play" : "arena/games"}/${gameId}`);
  }

  return (
    <Form onSubmit={submit}>
      <TextField name="name" label={t("form.name")} defaultValue={t("form.usualTable")} />
      <FieldGroup
        name="userIds"
        label={t("form.people")}
        hint={t("form.peopleHint")}
        className="relative max-h-48 space-y-1 overflow-y-auto"
      >
        {members.map(({ id, name }) => (
          <Checkbox key={id} name="userIds" value={id} label={name} defaultChecked={id === userId} />
        ))}
      </FieldGroup>
      <div className="grid items-start gap-3 sm:grid-cols-2">
        <MethodField label={t("form.agents")} value={method} onChange={setMethod} />
        {method !== "bot" && (
          <SelectField
            name="modelId"
            label={t("form.model")}
            choices={models.map(({ id, name }) => ({ value: id, label: name }))}
          />
        )}
      </div>
      <NumberField
        name="turnSeconds"
        label={t("form.turnSeconds")}
        hint={t("form.turnSecondsHint")}
        defaultValue={300}
      />
      <RuleFields />
      <AgentFields />
      <FormActions>
        <Submit>{t("form.open")}</Submit>
      </FormActions>
    </Form>
  );
}

export function TableButton(props: Props): ReactNode {
  const t = useTranslations("arena");
  return <SheetButton label={t("newTable")}>{() => <TableForm {...props} />}</SheetButton>;
}
