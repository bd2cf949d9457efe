import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { OidcRefusal } from "@/app/_server/oidc-refusal";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { AnonymiseButton } from "@/components/accounts/anonymise-button";
import { IdentityCard } from "@/components/accounts/identity-card";
import { ChangePasswordForm } from "@/components/accounts/password-forms";
import { TokensCard } from "@/components/accounts/tokens-card";
import { ActionButton } from "@/components/form/action-button";
import { Card } from "@/components/ui/card";
import { DownloadLink } from "@/components/ui/download-link";
import { Notice } from "@/components/ui/notice";
import { Page } from "@/components/ui/page";
import { getMe } from "@/lib/features/accounts/get-me";
import { getMyIdentity } from "@/lib/features/accounts/get-my-identity";
import { listProjects } from "@/lib/features/projects/list-projects";
import { listTokens } from "@/lib/features/tokens/list-tokens";

export const generateMetadata = titled("account");

export default async function AccountPage({
  searchParams,
}: {
  searchParams: Promise<{ changed?: string }>;
}): Promise<ReactNode> {
  const me = await load(getMe, {});
  const identity = await load(getMyIdentity, {});
  const [tokens, projects] = await Promise.all([load(listTokens, {}), load(listProjects, {})]);
  const t = await getTranslations("accounts");
  return (
    <Page title={me.name} description={!me.email.endsWith(".invalid") && me.email}>
      {(await searchParams).changed && <Notice tone="good">{t("passwordChanged")}</Notice>}
      <OidcRefusal searchParams={searchParams} />
      {me.hasPassword && (
        <Card className="max-w-md" title={t("changePassword")} description={t("changePasswordText")}>
          <ChangePasswordForm />
        </Card>
      )}
      {identity && <IdentityCard {...identity} hasPassword={me.hasPassword} />}
      {me.isManager && (
        <TokensCard tokens={tokens} projects={projects.filter(({ roles }) => roles.includes("admin"))} />
      )}
      {/* Someone with neither a password nor an identity could not come back. */}
      {(me.hasPassword || identity?.linked) && (
        <Card className="max-w-md" title={t("sessions.title")} description={t("sessions.text")}>
          <ActionButton
            small
            route="POST /me/sign-outs"
            input={{ everywhere: true }}
            confirm={t("sessions.confirm")}
          >
            {t("sessions.end")}
          </ActionButton>
        </Card>
      )}
      <Card className="max-w-md" title={t("data.title")} description={t("data.text")}>
        <div className="flex flex-wrap gap-2">
          <DownloadLink href="/api/v1/me/data.json">{t("data.download")}</DownloadLink>
          {!me.isOwner && <AnonymiseButton small />}
        </div>
      </Card>
    </Page>
  );
}
