"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type CampaignTerms, defaultTerms, entries, paidWork, rateNames } from "@/lib/domain/campaign";
import { centsOf } from "@/lib/domain/money";
import { ApiFailure, api } from "../api/api";
import { Checkbox, NumberField, SelectField, TextArea, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { Card } from "../ui/card";
import { PayFields } from "./pay-fields";
import { readTargets, TargetFields } from "./target-fields";

type Props = { projectId: string; phenomena: string[]; campaign?: { id: string; terms: CampaignTerms } };

const starting = ["practiceItems", "testItems", "passMark"] as const;

export function CampaignForm({ projectId, phenomena, campaign }: Props): ReactNode {
  const t = useTranslations();
  const router = useRouter();
  const terms = campaign?.terms ?? {
    ...defaultTerms,
    name: "",
    entry: "prolific",
    consent: t("campaigns.form.defaultConsent"),
  };
  const [entry, setEntry] = useState(terms.entry);

  /** JSON would send an unreadable amount as null, which for a budget means none. */
  function readAmounts({ text }: FormValues): Partial<CampaignTerms> {
    const typed = [...rateNames, "baseCents", "budgetCents"].map((field) => ({
      field,
      text: text(field).trim(),
    }));
    const unreadable = typed.filter(({ text }) => text !== "" && Number.isNaN(centsOf(text)));
    if (unreadable.length > 0) {
      const fields = unreadable.map(({ field }) => ({ field, message: t("campaigns.errors.amount") }));
      throw new ApiFailure({ code: "invalid", message: t("errors.invalidInput"), fields });
    }
    const empty = (field: string): number | null => (field === "budgetCents" ? null : 0);
    return Object.fromEntries(
      typed.map(({ field, text }) => [field, text === "" ? empty(field) : centsOf(text)]),
    );
  }

  async function save(values: FormValues): Promise<void> {
    const { text, number, checked } = values;
    const numbers = [...starting, "places", ...paidWork.map((work) => `${work}Cap`)];
    const input = {
      projectId,
      entry,
      name: text("name"),
      // A form sends line breaks as CR LF, which would make an unchanged text differ.
      consent: text("consent").replaceAll("\r\n", "\n"),
      currency: text("currency") as CampaignTerms["currency"],
      completionCode: text("completionCode").trim() || null,
      screenedOutCode: text("screenedOutCode").trim() || null,
      ...Object.fromEntries(numbers.map((name) => [name, number(name)])),
      ...readAmounts(values),
      ...readTargets(values, phenomena),
    };
    const switches = { starterGold: checked("starterGold"), enforceRules: checked("enforceRules") };
    if (campaign)
      await api("PATCH /projects/{projectId}/campaigns/{campaignId}", { ...input, campaignId: campaign.id });
    const id =
      campaign?.id ??
      (await api("POST /projects/{projectId}/campaigns", { ...input, ...switches })).campaignId;
    router.push(`/projects/${projectId}/campaigns/${id}`);
    router.refresh();
  }

  const labelled = (
    name: "name" | "completionCode" | "screenedOutCode" | "places" | "consent",
  ): Record<"name" | "label" | "hint" | "defaultValue", string> => ({
    name,
    label: t(`campaigns.form.${name}`),
    hint: t(`campaigns.form.${name}Hint`),
    defaultValue: String(terms[name] ?? ""),
  });
  return (
    <Form onSubmit={save} className="max-w-2xl space-y-4">
      <Card title={t("campaigns.form.joining")}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField {...labelled("name")} />
          <SelectField
            name="entry"
            label={t("campaigns.form.entry")}
            choices={entries.map((value) => ({ value, label: t(`campaigns.entry.${value}`) }))}
            value={entry}
            onChange={({ target }) => setEntry(target.value as CampaignTerms["entry"])}
          />
          <TextField {...labelled("completionCode")} />
          <TextField {...labelled("screenedOutCode")} />
          <NumberField {...labelled("places")} />
        </div>
      </Card>
      <PayFields terms={terms} />
      <TargetFields terms={terms} phenomena={phenomena} />
      <Card title={t("campaigns.form.starting")}>
        <div className="space-y-4">
          <TextArea rows={6} {...labelled("consent")} />
          <div className="grid grid-cols-3 items-end gap-3">
            {starting.map((name) => (
              <NumberField
                key={name}
                name={name}
                step={name === "passMark" ? 0.05 : 1}
                label={t(`campaigns.form.${name}`)}
                defaultValue={terms[name]}
              />
            ))}
          </div>
          {!campaign &&
            (["starterGold", "enforceRules"] as const).map((name) => (
              <Checkbox
                key={name}
                name={name}
                defaultChecked
                label={t(`campaigns.form.${name}`)}
                hint={t(`campaigns.form.${name}Hint`)}
              />
            ))}
        </div>
      </Card>
      <FormActions>
        <Submit>{t(campaign ? "common.save" : "campaigns.form.create")}</Submit>
      </FormActions>
    </Form>
  );
}
