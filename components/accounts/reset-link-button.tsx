"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { SecretLink } from "../ui/secret-link";

type Props = { userId: string; name: string };

export function ResetLinkForm({ userId, name }: Props): ReactNode {
  const t = useTranslations("accounts");
  const [url, setUrl] = useState<string | null>(null);
  return (
    <Form onSubmit={async () => setUrl((await api("POST /accounts/{userId}/reset-links", { userId })).url)}>
      <p className="text-muted">{t("resetLinkText", { name })}</p>
      <FormActions>
        <Submit variant="secondary">{t("makeResetLink")}</Submit>
      </FormActions>
      {url && <SecretLink label={t("resetLink")} url={url} />}
    </Form>
  );
}

export function ResetLinkButton(props: Props): ReactNode {
  const t = useTranslations("accounts");
  return (
    <SheetButton small label={t("resetPassword")}>
      {() => <ResetLinkForm {...props} />}
    </SheetButton>
  );
}
