import { message } from "@/lib/messages/message";
import { AppError } from "./errors";

export type OidcConfig = {
  /** Without a closing slash, so that adding or dropping one loses nobody their account. */
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What the buttons call the provider. */
  name: string;
};

export const withoutClosingSlash = (issuer: string): string => issuer.replace(/\/$/, "");

function isSafeIssuer(issuer: string): boolean {
  if (!URL.canParse(issuer) || /[?#\s]/.test(issuer)) return false;
  const { protocol, hostname } = new URL(issuer);
  return (
    protocol === "https:" || (protocol === "http:" && ["localhost", "127.0.0.1", "[::1]"].includes(hostname))
  );
}

export function readOidcConfig(env: Record<string, string | undefined>): OidcConfig | null {
  const needed = ["ISSUER", "CLIENT_ID", "CLIENT_SECRET"].map((part) => `IMPLICATA_OIDC_${part}`);
  const [issuer, clientId, clientSecret] = needed.map((variable) => env[variable]);
  const name = env.IMPLICATA_OIDC_NAME;
  if (!issuer && !clientId && !clientSecret && !name) return null;
  if (!issuer || !clientId || !clientSecret) {
    const missing = needed.filter((variable) => !env[variable]).join(", ");
    throw new AppError("invalid", message("accounts.oidc.incomplete", { missing }));
  }
  if (!isSafeIssuer(issuer)) throw new AppError("invalid", message("accounts.oidc.badIssuer"));
  return {
    issuer: withoutClosingSlash(issuer),
    clientId,
    clientSecret,
    name: name || new URL(issuer).hostname,
  };
}
