import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { loadIfSignedIn } from "@/app/_server/load";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { SignInForm } from "@/components/accounts/sign-in-form";
import { Outside } from "@/components/shell/outside";
import { getMe } from "@/lib/features/accounts/get-me";

export const generateMetadata = titled("signIn");

export default async function SignInPage({
  searchParams,
}: {
  searchParams: Promise<{ next?: unknown }>;
}): Promise<ReactNode> {
  const asked = (await searchParams).next;
  // Only a plain path on this site, or the link could send someone elsewhere.
  const next = typeof asked === "string" && /^(\/[\w-]+)+$/.test(asked) ? asked : "/";
  if (await loadIfSignedIn(getMe, {})) redirect(next);
  const t = await getTranslations("accounts");
  return (
    <Outside title={t("signIn")} text={t("tagline")}>
      <SignInForm next={next} />
      <p className="text-muted text-xs">{t("signInHelp")}</p>
    </Outside>
  );
}
