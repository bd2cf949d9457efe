"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { minPasswordCharacters } from "@/lib/domain/account";
import { api } from "../api/api";
import { TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { startSession } from "./start-session";

export function NewPasswordField({ label }: { label: string }): ReactNode {
  const t = useTranslations("accounts");
  const hint = t("passwordHint", { count: minPasswordCharacters });
  return <TextField name="password" type="password" autoComplete="new-password" label={label} hint={hint} />;
}

export function ResetPasswordForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("accounts");
  async function reset({ text }: FormValues): Promise<void> {
    const { email } = await api("POST /password-resets", { token, password: text("password") });
    await startSession(email, text("password"), "/");
  }
  return (
    <Form onSubmit={reset}>
      <NewPasswordField label={t("newPassword")} />
      <FormActions>
        <Submit className="w-full">{t("setPassword")}</Submit>
      </FormActions>
    </Form>
  );
}

export function ChangePasswordForm(): ReactNode {
  const t = useTranslations("accounts");
  async function change({ text }: FormValues): Promise<void> {
    const { email } = await api("POST /me/password", {
      currentPassword: text("currentPassword"),
      password: text("password"),
    });
    await startSession(email, text("password"), "/account?changed=1");
  }
  return (
    <Form onSubmit={change}>
      <TextField
        name="currentPassword"
        type="password"
        autoComplete="current-password"
        label={t("currentPassword")}
      />
      <NewPasswordField label={t("newPassword")} />
      <FormActions>
        <Submit>{t("setPassword")}</Submit>
      </FormActions>
    </Form>
  );
}
