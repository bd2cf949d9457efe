"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { type Purpose, PurposeFields } from "./gold-fields";

const sources = ["starter", "accepted"] as const;

export function MakeGoldButton({ projectId }: { projectId: string }): ReactNode {
  const t = useTranslations("gold");
  const [purpose, setPurpose] = useState<Purpose>({ use: "hidden", kind: "validate" });
  const make = ({ text, number }: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/derived-gold", {
      projectId,
      ...purpose,
      from: text("from") as (typeof sources)[number],
      language: text("language"),
      count: number("count"),
    });
  return (
    <SheetButton variant="primary" label={t("make")}>
      {(done) => (
        <Form onSubmit={(values) => make(values).then(done)}>
          <p className="text-muted">{t("makeText")}</p>
          <SelectField
            name="from"
            label={t("from")}
            choices={sources.map((value) => ({ value, label: t(`fromChoices.${value}`) }))}
          />
          <PurposeFields purpose={purpose} onChange={setPurpose} />
          <TextField name="language" label={t("language")} hint={t("languageHint")} defaultValue="en" />
          <NumberField
            key={purpose.use}
            name="count"
            label={t("count")}
            defaultValue={purpose.use === "hidden" ? 16 : 4}
          />
          <FormActions>
            <Submit>{t("make")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
