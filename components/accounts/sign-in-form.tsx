"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { TextField } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { startSession } from "./start-session";

export function SignInForm({ next }: { next: string }): ReactNode {
  const t = useTranslations("accounts");
  return (
    <Form onSubmit={({ text }) => startSession(text("email"), text("password"), next)}>
      <TextField name="email" type="email" autoComplete="username" label={t("email")} />
      <TextField name="password" type="password" autoComplete="current-password" label={t("password")} />
      <FormActions>
        <Submit className="w-full">{t("signIn")}</Submit>
      </FormActions>
    </Form>
  );
}
