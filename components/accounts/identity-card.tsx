"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { MyIdentity } from "@/lib/features/accounts/get-my-identity";
import { api } from "../api/api";
import { Form, FormActions, Submit } from "../form/form";
import { Card } from "../ui/card";
import { leaveForProvider } from "./leave-for-provider";

async function unlink(): Promise<void> {
  await api("DELETE /me/identity", {});
  window.location.replace("/account");
}

export function IdentityCard({
  provider,
  linked,
  hasPassword,
}: MyIdentity & { hasPassword: boolean }): ReactNode {
  const t = useTranslations("accounts.oidc");
  if (!linked && !hasPassword) return null;
  return (
    <Card className="max-w-md" title={t("title", { provider })}>
      <Form onSubmit={linked ? unlink : () => leaveForProvider({ kind: "link" })}>
        <p className="text-muted">{t(linked ? "linkedText" : "unlinkedText", { provider })}</p>
        {hasPassword && (
          <FormActions>
            <Submit variant="secondary" small>
              {t(linked ? "unlink" : "link")}
            </Submit>
          </FormActions>
        )}
      </Form>
    </Card>
  );
}
