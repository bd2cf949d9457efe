"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Offer } from "@/lib/features/participation/offer-of";
import { useMoney } from "../campaigns/use-money";
import { Checkbox, FieldGroup } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { useLanguageName } from "../form/use-language-name";

export type Consent = { consent: true; languages: string[] };

type Props = {
  offer: Offer;
  onAgree: (consent: Consent, values: FormValues, intent: string) => Promise<unknown>;
  /** Further fields or notes, above the button. */
  children?: ReactNode;
  /** Another button that agrees, under the usual one. */
  otherWay?: ReactNode;
};

export function ConsentForm({ offer, onAgree, children, otherWay }: Props): ReactNode {
  const t = useTranslations("participation");
  const amount = useMoney(offer.currency);
  const nameOf = useLanguageName();
  const lines = offer.work.map(({ work, cap, cents }) => ({ text: t(`offer.${work}`, { cap }), cents }));
  if (offer.foolCents > 0) lines.push({ text: t("offer.fool"), cents: offer.foolCents });
  return (
    <Form
      onSubmit={(values, intent) =>
        onAgree({ consent: true, languages: values.all("languages") }, values, intent)
      }
    >
      <ul className="divide-y rounded-lg border px-3">
        {lines.map(({ text, cents }) => (
          <li key={text} className="flex justify-between gap-3 py-2">
            {text}
            {cents > 0 && (
              <span className="shrink-0 font-medium">{t("offer.each", { amount: amount(cents) })}</span>
            )}
          </li>
        ))}
      </ul>
      <h2 className="font-semibold text-base">{t("consentTitle")}</h2>
      <p className="written leading-relaxed">{offer.consent}</p>
      {offer.languages.length > 1 && (
        <FieldGroup name="languages" label={t("languages")}>
          {offer.languages.map((language) => (
            <Checkbox key={language} name="languages" value={language} label={nameOf(language)} />
          ))}
        </FieldGroup>
      )}
      {children}
      <FormActions>
        <Submit className="w-full">{t("agree")}</Submit>
        {otherWay}
      </FormActions>
    </Form>
  );
}
