"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useLocale, useTranslations } from "use-intl";
import { attackLanguages, attackLimits } from "@/lib/domain/attack";
import type { ModelChoice } from "@/lib/features/endpoints/list-project-models";
import { BudgetField, readBudget } from "../admin/budget-form";
import { api } from "../api/api";
import { NumberField, SelectField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { useLanguageName } from "../form/use-language-name";

export function AttackButton({ projectId, models }: { projectId: string; models: ModelChoice[] }): ReactNode {
  const t = useTranslations();
  const [router, locale, languageName] = [useRouter(), useLocale(), useLanguageName()];
  const choices = models.map(({ id, name }) => ({ value: id, label: name }));
  async function start(values: FormValues): Promise<void> {
    const { text, number } = values;
    const { attackId } = await api("POST /projects/{projectId}/attacks", {
      projectId,
      attackerId: text("attackerId"),
      targetId: text("targetId"),
      language: attackLanguages.find((language) => language === text("language")),
      drafts: number("drafts"),
      maxTokens: number("maxTokens"),
      seed: number("seed"),
      budget: readBudget(values),
    });
    router.push(`?round=${attackId}`);
  }
  return (
    <SheetButton variant="primary" label={t("attacker.new")}>
      {(done) => (
        <Form onSubmit={(values) => start(values).then(done)}>
          <SelectField
            name="attackerId"
            label={t("attacker.form.attacker")}
            hint={t("attacker.form.attackerHint")}
            choices={choices}
          />
          <SelectField name="targetId" label={t("attacker.form.target")} choices={choices} />
          <SelectField
            name="language"
            label={t("attacker.form.language")}
            defaultValue={locale}
            choices={attackLanguages.map((value) => ({ value, label: languageName(value) }))}
          />
          <NumberField
            name="drafts"
            label={t("attacker.form.drafts")}
            hint={t("attacker.form.draftsHint")}
            defaultValue={30}
            min={1}
            max={attackLimits.drafts}
          />
          <div className="grid grid-cols-2 items-end gap-4">
            <NumberField name="maxTokens" label={t("attacker.form.maxTokens")} defaultValue={1500} />
            <NumberField name="seed" label={t("runs.seed")} defaultValue={1} />
          </div>
          <BudgetField />
          <p className="text-muted text-xs">{t("attacker.form.mostCalls")}</p>
          <FormActions>
            <Submit>{t("attacker.start")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
