import Link from "next/link";
import type { ReactNode } from "react";
import { load, loadIfSignedIn } from "@/app/_server/load";
import { oidcName } from "@/app/_server/oidc-provider";
import { OidcRefusal } from "@/app/_server/oidc-refusal";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { CreateAccountForm, JoinForm } from "@/components/accounts/join-forms";
import { OidcButton } from "@/components/accounts/oidc-button";
import { ResetPasswordForm } from "@/components/accounts/password-forms";
import { Outside } from "@/components/shell/outside";
import { LinkButton } from "@/components/ui/button";
import { describeLink } from "@/lib/features/accounts/describe-link";
import { getMe } from "@/lib/features/accounts/get-me";

export const generateMetadata = titled("link");

export default async function LinkPage({
  params,
  searchParams,
}: {
  params: Promise<{ token: string }>;
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const { token } = await params;
  const link = await load(describeLink, { token });
  const t = await getTranslations("accounts");

  if (link.kind === "owner") {
    return (
      <Outside title={t("ownerTitle")} text={t("ownerText")}>
        <CreateAccountForm token={token} />
      </Outside>
    );
  }
  if (link.kind === "reset") {
    return (
      <Outside title={t("resetTitle")} text={link.email}>
        <ResetPasswordForm token={token} />
      </Outside>
    );
  }
  if (link.kind !== "invite") {
    return (
      <Outside title={t("deadTitle")} text={t("deadText")}>
        <LinkButton href="/sign-in">{t("signIn")}</LinkButton>
      </Outside>
    );
  }
  const me = await loadIfSignedIn(getMe, {});
  const provider = oidcName();
  return (
    <Outside title={t("inviteTitle", { project: link.project })} text={t("inviteText", { role: link.role })}>
      <OidcRefusal searchParams={searchParams} />
      {me ? (
        <JoinForm token={token} name={me.name} />
      ) : (
        <>
          <CreateAccountForm token={token} />
          {provider && (
            <OidcButton errand={{ kind: "invite", token }}>{t("oidc.join", { provider })}</OidcButton>
          )}
          <Link
            className="link block text-center"
            href={{ pathname: "/sign-in", query: { next: `/link/${token}` } }}
          >
            {t("haveAccount")}
          </Link>
        </>
      )}
    </Outside>
  );
}
