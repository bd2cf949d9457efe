import { z } from "zod";
import { linkToken } from "./account";

/** Who the provider says that someone is. The name and the address only fill in a new account. */
export const identityClaims = z.object({
  issuer: z.string().min(1),
  subject: z.string().min(1).max(255),
  name: z.string().optional().catch(undefined),
  email: z.string().optional().catch(undefined),
});

export type IdentityClaims = z.output<typeof identityClaims>;

/** What someone sets out to do when they leave for the provider. */
export const oidcErrand = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("signIn"), next: z.string().max(2000) }),
  z.object({ kind: z.literal("invite"), token: linkToken }),
  z.object({
    kind: z.literal("campaign"),
    code: linkToken,
    consent: z.literal(true),
    languages: z.array(z.string().max(35)).max(10),
  }),
  z.object({ kind: z.literal("link") }),
]);

export type OidcErrand = z.output<typeof oidcErrand>;
