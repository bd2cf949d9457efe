"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { NewPasswordField } from "./password-forms";
import { startSession } from "./start-session";

const home = (projectId: string | null): string => (projectId ? `/projects/${projectId}` : "/");

export function readAccount({ text }: FormValues): Record<"name" | "email" | "password", string> {
  return { name: text("name"), email: text("email"), password: text("password") };
}

export function AccountFields(): ReactNode {
  const t = useTranslations("accounts");
  return (
    <>
      <TextField name="name" autoComplete="name" label={t("name")} />
      <TextField name="email" type="email" autoComplete="username" label={t("email")} />
      <NewPasswordField label={t("password")} />
    </>
  );
}

export function CreateAccountForm({ token }: { token: string }): ReactNode {
  const t = useTranslations("accounts");
  async function create(values: FormValues): Promise<void> {
    const { name, email, password } = readAccount(values);
    const { projectId } = await api("POST /accounts", { token, name, email, password });
    await startSession(email, password, home(projectId));
  }
  return (
    <Form onSubmit={create}>
      <AccountFields />
      <FormActions>
        <Submit className="w-full">{t("createAccount")}</Submit>
      </FormActions>
    </Form>
  );
}

export function JoinForm({ token, name }: { token: string; name: string }): ReactNode {
  const t = useTranslations("accounts");
  const join = async (): Promise<void> =>
    window.location.assign(home((await api("POST /memberships", { token })).projectId));
  return (
    <Form onSubmit={join}>
      <FormActions>
        <Submit className="w-full">{t("joinAs", { name })}</Submit>
      </FormActions>
    </Form>
  );
}
