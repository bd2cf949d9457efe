"use client";

import { Fragment, type ReactNode } from "react";
import { useTranslations } from "use-intl";
import { type CampaignTerms, currencies, paidWork } from "@/lib/domain/campaign";
import { decimalOf } from "@/lib/domain/money";
import { NumberField, SelectField, TextField } from "../form/controls";
import { Card } from "../ui/card";

export function PayFields({ terms }: { terms: CampaignTerms }): ReactNode {
  const t = useTranslations("campaigns");
  const amount = (
    name: keyof CampaignTerms & `${string}Cents`,
  ): { name: string; inputMode: "decimal"; defaultValue: string } => {
    const cents = terms[name];
    return { name, inputMode: "decimal", defaultValue: cents === null ? "" : decimalOf(cents) };
  };
  return (
    <Card title={t("form.pay")} description={t("form.payText")}>
      <div className="grid grid-cols-3 items-center gap-3">
        <span />
        <span aria-hidden className="self-end font-medium">
          {t("form.capHeader")}
        </span>
        <span aria-hidden className="self-end font-medium">
          {t("form.rateHeader")}
        </span>
        {paidWork.map((name) => {
          const work = t(`work.${name}`);
          return (
            <Fragment key={name}>
              <span aria-hidden>{work}</span>
              <NumberField
                hideLabel
                name={`${name}Cap`}
                label={t("form.cap", { work })}
                defaultValue={terms[`${name}Cap`]}
              />
              <TextField hideLabel label={t("form.rate", { work })} {...amount(`${name}Cents`)} />
            </Fragment>
          );
        })}
      </div>
      <div className="mt-5 grid gap-4 sm:grid-cols-2">
        <SelectField
          name="currency"
          label={t("form.currency")}
          choices={currencies.map((value) => ({ value, label: value }))}
          defaultValue={terms.currency}
        />
        <TextField label={t("form.foolCents")} {...amount("foolCents")} />
        <TextField
          label={t("form.budgetCents")}
          hint={t("form.budgetCentsHint")}
          {...amount("budgetCents")}
        />
        <TextField label={t("form.baseCents")} hint={t("form.baseCentsHint")} {...amount("baseCents")} />
      </div>
    </Card>
  );
}
