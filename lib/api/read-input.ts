import type { IncomingMessage } from "node:http";
import { deeperThan, limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Route } from "./route-table";

function tooLarge(limit: number): AppError {
  return new AppError("tooLarge", message("errors.bodyTooLarge", { megabytes: limit / 1e6 }));
}

function bodyOf(request: IncomingMessage, limit: number): AsyncIterable<Uint8Array> {
  if (Number(request.headers["content-length"]) > limit) throw tooLarge(limit);
  // A reader that stops early must leave the connection open, for the refusal.
  return { [Symbol.asyncIterator]: () => request.iterator({ destroyOnReturn: false }) };
}

async function readBody(request: IncomingMessage, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyOf(request, limit)) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parseJson(body: Buffer): unknown {
  try {
    return body.length === 0 ? {} : JSON.parse(body.toString("utf8"));
  } catch {
    return undefined;
  }
}

function parseObject(body: Buffer): object {
  const value = parseJson(body);
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new AppError("invalid", message("errors.bodyNotJson"));
  if (deeperThan(limits.jsonDepth, value))
    throw new AppError("tooLarge", message("files.tooDeep", { limit: limits.jsonDepth }));
  return value;
}

/**
 * A page on another site can send neither content type without asking first, and this API never
 * agrees. That, with the SameSite cookie, is what stops cross-site requests.
 */
function requireContentType(request: IncomingMessage, type: string): void {
  if (request.headers["content-type"]?.split(";")[0]?.trim().toLowerCase() === type) return;
  throw new AppError("invalid", message("errors.contentType", { type }));
}

export async function readInput(
  request: IncomingMessage,
  search: string,
  { method, takesFile }: Route,
): Promise<object> {
  const query = Object.fromEntries(new URLSearchParams(search));
  if (method === "GET" || method === "DELETE") return query;
  requireContentType(request, takesFile ? "application/octet-stream" : "application/json");
  if (takesFile === "stream") return { ...query, stream: bodyOf(request, limits.streamedBytes) };
  if (takesFile) return { ...query, bytes: await readBody(request, limits.fileBytes) };
  return parseObject(await readBody(request, limits.jsonRequestBytes));
}
