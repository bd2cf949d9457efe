import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { ChangePasswordForm } from "@/components/accounts/password-forms";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getMe } from "@/lib/features/accounts/get-me";

export const generateMetadata = titled("account");

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string }>;
}): Promise<ReactNode> {
  const me = await load(getMe, {});
  const t = await getTranslations("accounts");
  return (
    <Page title={me.name} description={me.email}>
      {(await searchParams).changed && <Notice tone="good">{t("passwordChanged")}</Notice>}
      <Card className="max-w-md" title={t("changePassword")} description={t("changePasswordText")}>
        <ChangePasswordForm />
      </Card>
    </Page>
  );
}
