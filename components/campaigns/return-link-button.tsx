"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { api } from "../api/api";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { SecretLink } from "../ui/secret-link";

export function ReturnLinkButton(person: { projectId: string; userId: string }): ReactNode {
  const t = useTranslations();
  const [url, setUrl] = useState<string | null>(null);
  const label = t("campaigns.participants.returnLink");
  const make = async (): Promise<void> =>
    setUrl((await api("POST /projects/{projectId}/people/{userId}/return-links", person)).url);
  return (
    <SheetButton label={label}>
      {() => (
        <Form onSubmit={make}>
          <p>{t("campaigns.participants.returnLinkText")}</p>
          {url && <SecretLink label={label} url={url} note="" />}
          <FormActions>{!url && <Submit>{t("campaigns.participants.makeReturnLink")}</Submit>}</FormActions>
        </Form>
      )}
    </SheetButton>
  );
}
