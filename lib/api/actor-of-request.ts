import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import { LRUCache } from "lru-cache";
import { decode, type JWT } from "next-auth/jwt";
import { actorOfToken } from "@/lib/features/tokens/actor-of-token";
import type { Actor } from "@/lib/server/authorize";
import { runtime } from "@/lib/server/runtime";
import { sessionSecret } from "@/lib/server/sessions";

/** Opening a cookie costs as much as a query. It only says who signed in: each use case checks that account. */
const opened = new LRUCache<string, JWT>({ max: 5000 });

export const cookiesOf = ({ headers }: IncomingMessage): Record<string, string | undefined> =>
  parse(headers.cookie ?? "");

async function actorOfCookie(request: IncomingMessage): Promise<Actor> {
  const prefix = runtime().config.publicUrl?.startsWith("https:") ? "__Secure-" : "";
  const token = cookiesOf(request)[`${prefix}next-auth.session-token`];
  if (!token) return null;
  const claims = opened.get(token) ?? (await decode({ token, secret: sessionSecret() }).catch(() => null));
  if (!claims?.sub || Number(claims.exp) * 1000 < Date.now()) return null;
  opened.set(token, claims);
  return { userId: claims.sub, sessionVersion: Number(claims.sessionVersion) };
}

/** A request with a token is judged by that alone, whatever cookie comes with it. Other schemes are a proxy's. */
export function actorOfRequest(request: IncomingMessage, method: string): Promise<Actor> {
  const token = /^Bearer +(.*)$/i.exec(request.headers.authorization ?? "")?.[1];
  return token === undefined
    ? actorOfCookie(request)
    : actorOfToken(null, { token, writing: method !== "GET" });
}
