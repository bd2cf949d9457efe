import { decode, encode } from "next-auth/jwt";
import type { OidcErrand } from "@/lib/domain/identity";
import { localPath } from "@/lib/domain/local-path";
import type { Message } from "@/lib/messages/message";
import { derivedKey } from "@/lib/server/encryption";

/** As long as next-auth's own state cookie lasts. */
export const tripSeconds = 900;

/** `state` ties the errand to one visit to the provider, and `userId` to whoever was signed in as it began. */
export type Trip = { errand: OidcErrand; state: string; userId: string | null };

/** What the browser carries for us, and can neither read nor forge. */
type Sealed = { trip: Trip; refusal: Message };

const secret = (): string => derivedKey("provider trips").toString("base64");

export const seal = <Kind extends keyof Sealed>(kind: Kind, value: Sealed[Kind]): Promise<string> =>
  encode({ token: { value }, secret: secret(), salt: kind, maxAge: tripSeconds });

/** Null where it is missing, altered or too old. */
export async function unseal<Kind extends keyof Sealed>(
  kind: Kind,
  token: unknown,
): Promise<Sealed[Kind] | null> {
  if (typeof token !== "string") return null;
  const opened = await decode({ token, secret: secret(), salt: kind }).catch(() => null);
  return opened && (opened.value as Sealed[Kind]);
}

function pageOf(errand: OidcErrand): string {
  switch (errand.kind) {
    case "signIn":
      return `/sign-in?${new URLSearchParams({ next: localPath(errand.next) })}`;
    case "invite":
      return `/link/${encodeURIComponent(errand.token)}`;
    case "campaign":
      return `/join/${encodeURIComponent(errand.code)}`;
    case "link":
      return "/account";
  }
}

/** The page where the errand began, which will say why it failed. */
export async function refusedAt(errand: OidcErrand | undefined, refusal: Message): Promise<string> {
  const page = errand ? pageOf(errand) : "/sign-in";
  return `${page}${page.includes("?") ? "&" : "?"}refused=${await seal("refusal", refusal)}`;
}
