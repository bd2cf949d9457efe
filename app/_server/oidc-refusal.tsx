import type { ReactNode } from "react";
import { RefusalNotice } from "@/components/accounts/refusal-notice";
import { unseal } from "./oidc-trip";

/** Says why a visit to the sign-in provider failed, on the page where it began. */
export async function OidcRefusal({
  searchParams,
}: {
  searchParams: Promise<Record<string, unknown>>;
}): Promise<ReactNode> {
  const refusal = await unseal("refusal", (await searchParams).refused);
  return refusal && <RefusalNotice refusal={refusal} />;
}
