import { getCsrfToken } from "next-auth/react";
import type { OidcErrand } from "@/lib/domain/identity";

/** Sends the browser to the sign-in provider. The server does the errand when it comes back. */
export async function leaveForProvider(errand: OidcErrand): Promise<void> {
  const body = new URLSearchParams({
    csrfToken: (await getCsrfToken()) ?? "",
    errand: JSON.stringify(errand),
  });
  const response = await fetch("/api/auth/signin/oidc", { method: "POST", body });
  const { url }: { url: string } = await response.json();
  window.location.assign(url);
}
