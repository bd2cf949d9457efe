import type { OAuthConfig } from "next-auth/providers/oauth";
import { readConfig } from "@/lib/server/config";
import { type OidcConfig, withoutClosingSlash } from "@/lib/server/oidc-config";

/** What the buttons call the provider, if there is one. */
export const oidcName = (): string | undefined => readConfig().oidc?.name;

export function oidcProvider({
  issuer,
  clientId,
  clientSecret,
  name,
}: OidcConfig): OAuthConfig<{ sub: string }> {
  return {
    id: "oidc",
    type: "oauth",
    name,
    clientId,
    clientSecret,
    wellKnown: `${issuer}/.well-known/openid-configuration`,
    authorization: { params: { scope: "openid email profile" } },
    idToken: true,
    checks: ["pkce", "state", "nonce"],
    httpOptions: { timeout: 10_000 },
    userinfo: {
      async request({ client, tokens }) {
        // next-auth types it as plain data, but passes the set whose ID token it has just checked.
        const checked = tokens as Exclude<Parameters<typeof client.userinfo>[0], string>;
        const claims = checked.claims();
        // The token was checked against the discovery document, which may name any issuer.
        if (withoutClosingSlash(claims.iss) !== issuer)
          throw new Error(`The provider calls itself ${claims.iss}`);
        // Some providers keep the name and the address out of the ID token.
        const ask = !(claims.name && claims.email) && client.issuer.metadata.userinfo_endpoint;
        return { ...(ask ? await client.userinfo(checked) : {}), ...claims };
      },
    },
    // No session has this version. The account is found later, by issuer and subject.
    profile: ({ sub }) => ({ id: sub, sessionVersion: 0 }),
  };
}
