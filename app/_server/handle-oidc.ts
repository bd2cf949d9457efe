import { cookies } from "next/headers";
import type { NextRequest } from "next/server";
import NextAuth, { type NextAuthOptions } from "next-auth";
import { identityClaims, type OidcErrand, oidcErrand } from "@/lib/domain/identity";
import { type Message, message } from "@/lib/messages/message";
import { readConfig } from "@/lib/server/config";
import { isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import type { OidcConfig } from "@/lib/server/oidc-config";
import { currentActor } from "./current-actor";
import { oidcProvider } from "./oidc-provider";
import { refusedAt, seal, tripSeconds, unseal } from "./oidc-trip";
import { type Arrival, runErrand } from "./run-errand";

type Context = { params: Promise<{ nextauth: string[] }> };
type Ask = (callbacks?: NextAuthOptions["callbacks"]) => Promise<Response>;

const tripCookie = "implicata.oidc-trip";

const failed = ({ name }: OidcConfig): Message => message("accounts.oidc.failed", { provider: name });

function tripHeader(sealed: string, seconds: number): string {
  const secure = readConfig().publicUrl?.startsWith("https:") ? "; Secure" : "";
  return `${tripCookie}=${sealed}; Path=/api/auth; Max-Age=${seconds}; HttpOnly; SameSite=Lax${secure}`;
}

function errandIn(form: URLSearchParams): OidcErrand | undefined {
  try {
    return oidcErrand.parse(JSON.parse(form.get("errand") ?? ""));
  } catch {
    return undefined;
  }
}

/** Answers with the address to go to. The errand waits in a cookie, so nothing is stored for someone who never returns. */
async function leave(request: NextRequest, oidc: OidcConfig, ask: Ask): Promise<Response> {
  const errand = errandIn(new URLSearchParams(await request.clone().text()));
  const { headers } = await ask();
  const url = headers.get("location") ?? "";
  // There is no state where the CSRF token was wrong, or the provider did not answer.
  const state = URL.canParse(url) && new URL(url).searchParams.get("state");
  if (!errand || !state) return Response.json({ url: await refusedAt(errand, failed(oidc)) });

  const actor = await currentActor();
  const userId = actor && actor !== "system" ? actor.userId : null;
  const response = Response.json({ url });
  const trip = tripHeader(await seal("trip", { errand, state, userId }), tripSeconds);
  for (const cookie of [...headers.getSetCookie(), trip]) response.headers.append("set-cookie", cookie);
  return response;
}

async function comeBack(
  request: NextRequest,
  oidc: OidcConfig,
  ask: Ask,
  options: NextAuthOptions,
): Promise<Response> {
  const held = await unseal("trip", (await cookies()).get(tripCookie)?.value);
  const trip = held?.state === request.nextUrl.searchParams.get("state") ? held : null;
  const outcome: { arrival?: Arrival; refusal?: Message } = {};
  const response = await ask({
    async signIn({ profile }) {
      try {
        const claims = identityClaims.parse({ ...profile, issuer: oidc.issuer, subject: profile?.sub });
        if (trip) outcome.arrival = await runErrand(trip, claims);
      } catch (error) {
        if (isAppError(error)) outcome.refusal = error.fields[0]?.message ?? error.problem;
        else logError("signing in", error);
      }
      return Boolean(outcome.arrival);
    },
    jwt(given) {
      if (!outcome.arrival || !options.callbacks?.jwt) throw new Error("Nobody was let in");
      const { userId: id, sessionVersion } = outcome.arrival;
      return options.callbacks.jwt({ ...given, user: { id, sessionVersion } });
    },
  });
  const location = outcome.arrival?.path ?? (await refusedAt(trip?.errand, outcome.refusal ?? failed(oidc)));
  const headers = new Headers(response.headers);
  headers.set("location", location);
  if (trip) headers.append("set-cookie", tripHeader("", 0));
  return new Response(null, { status: 302, headers });
}

/**
 * The two ends of a visit to the OpenID Connect provider, or null for any other request. next-auth is told of the
 * provider here alone, so that no other path can turn a provider's subject into a session.
 */
export async function handleOidc(
  request: NextRequest,
  context: Context,
  options: NextAuthOptions,
): Promise<Response | null> {
  const { oidc } = readConfig();
  if (!oidc) return null;
  const ask: Ask = (callbacks) =>
    NextAuth(request, context, {
      ...options,
      providers: [oidcProvider(oidc)],
      callbacks: { ...options.callbacks, ...callbacks },
      // next-auth wraps some errors, which would be logged as "[object Object]".
      logger: { error: (code, cause) => logError(code, "error" in cause ? cause.error : cause) },
    });
  const route = `${request.method} ${(await context.params).nextauth.join("/")}`;
  if (route === "POST signin/oidc") return leave(request, oidc, ask);
  return route === "GET callback/oidc" ? comeBack(request, oidc, ask, options) : null;
}
