"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { QualityRules } from "@/lib/domain/quality/rules";
import { api } from "../api/api";
import { Checkbox, NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

const numbers = [
  "goldPercent",
  "goldBar",
  "attentionFails",
  "acceptanceBar",
  "flaggedBar",
  "wordsPerMinute",
] as const;

export function RulesButton({ projectId, rules }: { projectId: string; rules: QualityRules }): ReactNode {
  const t = useTranslations();
  function save({ number, checked }: FormValues): Promise<void> {
    const values = Object.fromEntries(numbers.map((name) => [name, number(name)]));
    return api("PATCH /projects/{projectId}/quality-rules", {
      projectId,
      enforced: checked("enforced"),
      ...values,
    });
  }
  return (
    <SheetButton label={t("quality.rules.title")}>
      {(done) => (
        <Form onSubmit={(values) => save(values).then(done)}>
          <Checkbox
            name="enforced"
            label={t("quality.rules.enforced")}
            hint={t("quality.rules.enforcedHint")}
            defaultChecked={rules.enforced}
          />
          <p className="text-muted">{t("quality.rules.text")}</p>
          {numbers.map((name) => (
            <NumberField
              key={name}
              name={name}
              step={name.endsWith("Bar") ? 0.05 : 1}
              label={t(`quality.rules.${name}`)}
              hint={t(`quality.rules.${name}Hint`)}
              defaultValue={rules[name]}
              style={{ maxWidth: "8rem" }}
            />
          ))}
          <FormActions>
            <Submit>{t("common.save")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
