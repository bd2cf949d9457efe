import type { IncomingMessage, ServerResponse } from "node:http";
import querystring from "node:querystring";
import { chooseLocale, localeCookie } from "@/lib/messages/locale";
import { message } from "@/lib/messages/message";
import { authorize } from "@/lib/server/authorize";
import { AppError, notFound } from "@/lib/server/errors";
import { observeRequest } from "@/lib/server/observe-request";
import { actorOfRequest, cookiesOf } from "./actor-of-request";
import { openapiDocument } from "./openapi-document";
import { readInput } from "./read-input";
import { refuseUnknownFields } from "./refuse-unknown-fields";
import { sendFailure, sendResult } from "./respond";
import { type Match, routesAt } from "./route-table";

export const apiPrefix = "/api/v1/";

async function resultOf(request: IncomingMessage, search: string, route: Match): Promise<unknown> {
  const actor = await actorOfRequest(request, route.method);
  const byToken = actor !== "system" && Boolean(actor?.token);
  // The use case checks this too, but only after a large file would have been read, or a field refused.
  if (route.takesFile || byToken) await authorize(actor, route.call.permission, route.params);
  const input = await readInput(request, search, route);
  if (byToken) refuseUnknownFields(route, input);
  return route.call(actor, { ...input, ...route.params });
}

function refusal(response: ServerResponse, others: Match[]): AppError {
  if (others.length === 0) return notFound();
  const methods = others.map(({ method }) => method).join(", ");
  response.setHeader("allow", methods);
  return new AppError("wrongMethod", message("errors.wrongMethod", { methods }));
}

/** Answers a request under `apiPrefix`. It goes round Next, whose routing costs more than an annotator's whole submit. */
export async function answerRequest(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const began = performance.now();
  const [, path = "", search = ""] =
    /^([^?]*)\??(.*)$/s.exec(request.url?.slice(apiPrefix.length) ?? "") ?? [];
  const method = request.method ?? "";
  const atPath = routesAt(path.split("/").map((segment) => querystring.unescape(segment)));
  const route = atPath.find((candidate) => candidate.method === method);
  response.setHeader("cache-control", "no-store");
  try {
    if (route) await sendResult(response, await resultOf(request, search, route));
    else if (path === "openapi.json" && method === "GET") await sendResult(response, openapiDocument());
    else throw refusal(response, atPath);
  } catch (error) {
    const locale = chooseLocale(cookiesOf(request)[localeCookie], request.headers["accept-language"] ?? null);
    await sendFailure(response, error, locale);
  }
  // A body that was refused is read to its end and dropped, or its sender might never read the refusal.
  request.resume();
  observeRequest(
    { method, route: route?.path ?? "unknown", status: response.statusCode },
    performance.now() - began,
  );
}
