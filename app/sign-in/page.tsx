import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { loadIfSignedIn } from "@/app/_server/load";
import { oidcName } from "@/app/_server/oidc-provider";
import { OidcRefusal } from "@/app/_server/oidc-refusal";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { OidcButton } from "@/components/accounts/oidc-button";
import { SignInForm } from "@/components/accounts/sign-in-form";
import { Outside } from "@/components/shell/outside";
import { localPath } from "@/lib/domain/local-path";
import { getMe } from "@/lib/features/accounts/get-me";

export const generateMetadata = titled("signIn");

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const next = localPath((await searchParams).next);
  if (await loadIfSignedIn(getMe, {})) redirect(next);
  const t = await getTranslations("accounts");
  const provider = oidcName();
  return (
    <Outside title={t("signIn")} text={t("tagline")}>
      <OidcRefusal searchParams={searchParams} />
      <SignInForm next={next} />
      {provider && (
        <OidcButton errand={{ kind: "signIn", next }}>{t("oidc.signIn", { provider })}</OidcButton>
      )}
      <p className="text-muted text-xs">{t("signInHelp")}</p>
    </Outside>
  );
}
