import { currentActor } from "@/app/_server/current-actor";
import { requestLocale } from "@/app/_server/request-locale";
import type { ApiError } from "@/lib/domain/api-error";
import { isDownload } from "@/lib/domain/download";
import { actorOfToken } from "@/lib/features/tokens/actor-of-token";
import type { Locale } from "@/lib/messages/locale";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { type Actor, authorize } from "@/lib/server/authorize";
import { isAppError, notFound } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";
import { observeRequest } from "@/lib/server/observe-request";
import { readInput } from "../read-input";
import { matchRoute } from "../route-table";

const headers = { "cache-control": "no-store" };

function success(result: unknown): Response {
  if (!isDownload(result)) return Response.json(result ?? {}, { headers });
  const disposition = `attachment; filename="${result.fileName}"`;
  return new Response(result.body, {
    headers: {
      ...headers,
      "content-type": result.contentType,
      "content-disposition": disposition,
      ...("size" in result && { "content-length": String(result.size) }),
    },
  });
}

function failure(cause: unknown, locale: Locale): Response {
  if (!isAppError(cause)) logError("API request", cause);
  const { code, problem, fields, httpStatus } = isAppError(cause)
    ? cause
    : { code: "unexpected", problem: message("errors.unexpected"), fields: [], httpStatus: 500 };
  const error: ApiError = {
    code,
    message: render(problem, locale),
    fields: fields.map(({ field, message }) => ({ field, message: render(message, locale) })),
  };
  return Response.json({ error }, { status: httpStatus, headers });
}

/** A request with a token is judged by that alone, whatever cookie comes with it. Other schemes are a proxy's. */
function actorOf({ headers, method }: Request): Promise<Actor> {
  const token = /^Bearer +(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
  return token === undefined ? currentActor() : actorOfToken(null, { token, writing: method !== "GET" });
}

async function answer(request: Request, route: ReturnType<typeof matchRoute>): Promise<Response> {
  try {
    if (!route) throw notFound();
    const actor = await actorOf(request);
    // The use case checks this too, but only after a large file would have been read into memory.
    if (route.takesFile) await authorize(actor, route.call.permission, route.params);
    return success(await route.call(actor, { ...(await readInput(request, route)), ...route.params }));
  } catch (error) {
    return failure(error, await requestLocale());
  }
}

async function handle(request: Request, context: { params: Promise<{ path: string[] }> }): Promise<Response> {
  const began = performance.now();
  const route = matchRoute(request.method, (await context.params).path);
  const response = await answer(request, route);
  observeRequest(
    { method: request.method, route: route?.path ?? "unknown", status: response.status },
    performance.now() - began,
  );
  return response;
}

export { handle as GET, handle as POST, handle as PUT, handle as PATCH, handle as DELETE };
