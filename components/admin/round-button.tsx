"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { roundModes } from "@/lib/domain/round";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { api } from "../api/api";
import { Checkbox, FieldGroup, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

type Props = { projectId: string; models: ModelChoice[]; number: number };

export function RoundButton({ projectId, models, number }: Props): ReactNode {
  const t = useTranslations("rounds");
  const [target, setTarget] = useState(models[0]?.id);
  const others = models.filter(({ id }) => id !== target);
  function open(values: FormValues): Promise<unknown> {
    const budget = (name: string): number | null => (values.text(name) === "" ? null : values.number(name));
    return api("POST /projects/{projectId}/rounds", {
      projectId,
      name: values.text("name"),
      mode: roundModes.find((mode) => mode === values.text("mode")),
      endpointId: values.text("endpointId"),
      pooledWith: values.all("pooledWith"),
      triesPerSituation: values.number("triesPerSituation"),
      triesPerPerson: budget("triesPerPerson"),
      triesInAll: budget("triesInAll"),
    });
  }
  return (
    <SheetButton variant="primary" label={t("new")}>
      {(done) => (
        <Form onSubmit={(values) => open(values).then(done)}>
          <TextField name="name" label={t("name")} defaultValue={t("defaultName", { number })} />
          <SelectField
            name="mode"
            label={t("mode")}
            hint={t("modeHint")}
            choices={roundModes.map((mode) => ({ value: mode, label: t(`modes.${mode}`) }))}
          />
          <SelectField
            name="endpointId"
            label={t("target")}
            value={target}
            onChange={(event) => setTarget(event.target.value)}
            choices={models.map(({ id, name }) => ({ value: id, label: name }))}
          />
          {others.length > 0 && (
            <FieldGroup name="pooledWith" label={t("pooledWith")} hint={t("poolHint")}>
              {others.map(({ id, name }) => (
                <Checkbox key={id} name="pooledWith" value={id} label={name} />
              ))}
            </FieldGroup>
          )}
          <NumberField name="triesPerSituation" label={t("tries")} hint={t("triesHint")} defaultValue={5} />
          <NumberField name="triesPerPerson" label={t("triesPerPerson")} />
          <NumberField name="triesInAll" label={t("triesInAll")} hint={t("budgetHint")} />
          <FormActions>
            <Submit>{t("open")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
