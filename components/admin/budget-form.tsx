"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { NumberField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";

type Money = { budget: number | null; spent: number | null; estimatedCost?: number | null };

/** Nothing where the models have no prices. */
export function useMoneyNotes({ budget, spent, estimatedCost = null }: Money): string[] {
  const t = useTranslations("experiments");
  return [
    spent !== null && (spent > 0 || estimatedCost !== null) && t("spent", { spent }),
    estimatedCost !== null && t("estimate.cost", { cost: estimatedCost }),
    budget !== null && t("budgetIs", { budget }),
  ].flatMap((note) => note || []);
}

export const isSpent = ({ budget, spent }: Money): boolean => budget !== null && (spent ?? budget) >= budget;

export const readBudget = ({ text, number }: FormValues): number | null =>
  text("budget") === "" ? null : number("budget");

export function BudgetField({ budget = null }: { budget?: number | null }): ReactNode {
  const t = useTranslations("experiments");
  return (
    <NumberField
      name="budget"
      step="any"
      label={t("budget")}
      hint={t("budgetHint")}
      defaultValue={budget ?? ""}
    />
  );
}

type Props = { budget: number | null; resume: (budget: number | null) => Promise<unknown> };

/** Goes on with stopped work, under a new budget. */
export function BudgetForm({ budget, resume }: Props): ReactNode {
  const [t, router] = [useTranslations("runs"), useRouter()];
  return (
    <Form
      onSubmit={(values) => resume(readBudget(values)).then(() => router.refresh())}
      className="max-w-sm space-y-3"
    >
      <BudgetField budget={budget} />
      <FormActions>
        <Submit>{t("resume")}</Submit>
      </FormActions>
    </Form>
  );
}
