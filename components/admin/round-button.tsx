"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { api } from "../api/api";
import { NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

export function RoundButton({
  projectId,
  models,
  number,
}: {
  projectId: string;
  models: ModelChoice[];
  number: number;
}): ReactNode {
  const t = useTranslations("rounds");
  const open = (values: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/rounds", {
      projectId,
      name: values.text("name"),
      endpointId: values.text("endpointId"),
      triesPerSituation: values.number("triesPerSituation"),
    });
  return (
    <SheetButton variant="primary" label={t("new")}>
      {(done) => (
        <Form onSubmit={(values) => open(values).then(done)}>
          <TextField name="name" label={t("name")} defaultValue={t("defaultName", { number })} />
          <SelectField
            name="endpointId"
            label={t("target")}
            choices={models.map(({ id, name }) => ({ value: id, label: name }))}
          />
          <NumberField name="triesPerSituation" label={t("tries")} hint={t("triesHint")} defaultValue={5} />
          <FormActions>
            <Submit>{t("open")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
