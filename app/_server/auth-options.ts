import type { NextAuthOptions, User } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import { signIn } from "@/lib/features/accounts/sign-in";
import { signInByReturnKey } from "@/lib/features/participation/return-key";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { sessionSecret } from "@/lib/server/sessions";
import { requestLocale } from "./request-locale";

declare module "next-auth" {
  interface User {
    sessionVersion: number;
  }
  interface Session {
    actor?: { userId: string; sessionVersion: number };
  }
}

/** next-auth hands the browser the text of whatever `authorize` throws. */
async function refusal(error: unknown): Promise<Error> {
  if (!isAppError(error)) logError("signing in", error);
  const problem = isAppError(error)
    ? (error.fields[0]?.message ?? error.problem)
    : message("errors.unexpected");
  return new Error(render(problem, await requestLocale()));
}

async function accountOf(signingIn: Promise<{ userId: string; sessionVersion: number }>): Promise<User> {
  const { userId, sessionVersion } = await signingIn.catch(async (error) =>
    Promise.reject(await refusal(error)),
  );
  return { id: userId, sessionVersion };
}

/** The cookie only says who signed in. Each use case checks that account in the database. */
export function authOptions(): NextAuthOptions {
  return {
    secret: sessionSecret(),
    session: { strategy: "jwt", maxAge: 14 * 86_400 },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // A cookie from another installation on this host is no fault, just nobody signed in.
    logger: { error: (code, cause) => code !== "JWT_SESSION_ERROR" && logError(code, cause) },
    providers: [
      Credentials({
        credentials: { email: {}, password: {} },
        authorize: (given) =>
          accountOf(signIn(null, { email: given?.email ?? "", password: given?.password ?? "" })),
      }),
      Credentials({
        id: "return-key",
        credentials: { key: {} },
        authorize: (given) => accountOf(signInByReturnKey(null, { key: given?.key || "none" })),
      }),
    ],
    callbacks: {
      jwt: ({ token, user }) => (user ? { sub: user.id, sessionVersion: user.sessionVersion } : token),
      session: ({ session, token }) => ({
        expires: session.expires,
        actor: token.sub ? { userId: token.sub, sessionVersion: Number(token.sessionVersion) } : undefined,
      }),
    },
  };
}
