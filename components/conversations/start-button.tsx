"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { conversationLimits } from "@/lib/domain/conversation";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { BudgetField, readBudget } from "../admin/budget-form";
import { api } from "../api/api";
import { Checkbox, FieldGroup, NumberField, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

type Props = { projectId: string; models: ModelChoice[]; scenarios: { id: string; name: string }[] };

export function StartButton({ projectId, models, scenarios }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const choices = models.map(({ id, name }) => ({ value: id, label: name }));
  async function start(values: FormValues): Promise<void> {
    const { text, number, all } = values;
    const { conversationRunId } = await api("POST /projects/{projectId}/conversation-runs", {
      projectId,
      scenarioIds: all("scenarioIds"),
      targetId: text("targetId"),
      userModelId: text("userModelId"),
      judgeId: text("judgeId"),
      samples: number("samples"),
      maxTokens: number("maxTokens"),
      temperature: number("temperature"),
      topP: number("topP"),
      seed: number("seed"),
      budget: readBudget(values),
    });
    router.push(`?run=${conversationRunId}`);
  }
  return (
    <SheetButton variant="primary" label={t("conversations.new")}>
      {(done) => (
        <Form onSubmit={(values) => start(values).then(done)}>
          <SelectField name="targetId" label={t("conversations.form.target")} choices={choices} />
          <SelectField
            name="userModelId"
            label={t("conversations.form.userModel")}
            hint={t("conversations.form.userModelHint")}
            choices={choices}
          />
          <SelectField name="judgeId" label={t("runs.judge")} choices={choices} />
          <FieldGroup name="scenarioIds" label={t("conversations.scenarios.title")}>
            {scenarios.map(({ id, name }) => (
              <Checkbox key={id} name="scenarioIds" value={id} label={name} defaultChecked />
            ))}
          </FieldGroup>
          <NumberField
            name="samples"
            label={t("conversations.form.samples")}
            defaultValue={1}
            min={1}
            max={conversationLimits.samples}
          />
          <NumberField
            name="maxTokens"
            label={t("conversations.form.maxTokens")}
            hint={t("conversations.form.maxTokensHint")}
            defaultValue={500}
          />
          <div className="grid grid-cols-3 gap-4">
            <NumberField name="temperature" label={t("runs.temperature")} defaultValue={0.7} step={0.1} />
            <NumberField name="topP" label={t("runs.topP")} defaultValue={0.9} step={0.05} />
            <NumberField name="seed" label={t("runs.seed")} defaultValue={1} />
          </div>
          <BudgetField />
          <p className="text-muted text-xs">{t("conversations.form.mostCalls")}</p>
          <FormActions>
            <Submit>{t("conversations.start")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
