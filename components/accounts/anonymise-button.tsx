"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { Checkbox } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

/** With no `userId`, it is for the person who is signed in. */
export function AnonymiseButton({ userId, small }: { userId?: string; small?: boolean }): ReactNode {
  const t = useTranslations("accounts.data");
  async function anonymise({ checked }: FormValues): Promise<void> {
    const forfeitPay = checked("forfeitPay");
    if (userId) return api("POST /accounts/{userId}/anonymise", { userId, forfeitPay });
    await api("POST /me/anonymise", { forfeitPay });
    window.location.assign("/sign-in");
  }
  return (
    <SheetButton small={small} variant="danger" label={t("anonymise")}>
      {(done) => (
        <Form onSubmit={(values) => anonymise(values).then(done)}>
          <p>{t("anonymiseText")}</p>
          <Checkbox name="forfeitPay" label={t("forfeitPay")} />
          <FormActions>
            <Submit>{t("anonymiseForGood")}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
