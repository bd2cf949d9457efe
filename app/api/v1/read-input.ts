import { limits } from "@/lib/domain/limits";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Route } from "./route-table";

function tooLarge(limit: number): AppError {
  return new AppError("tooLarge", message("errors.bodyTooLarge", { megabytes: limit / 1e6 }));
}

function bodyOf(request: Request, limit: number): AsyncIterable<Uint8Array> {
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge(limit);
  return request.body ?? new Blob([]).stream();
}

async function readBody(request: Request, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bodyOf(request, limit)) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function parseObject(body: Buffer): object {
  try {
    const value: unknown = body.length === 0 ? {} : JSON.parse(body.toString("utf8"));
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  } catch {
    // Reported below, with every other body that is not an object.
  }
  throw new AppError("invalid", message("errors.bodyNotJson"));
}

/**
 * A page on another site can send neither content type without asking first, and this API never
 * agrees. That, with the SameSite cookie, is what stops cross-site requests.
 */
function requireContentType(request: Request, type: string): void {
  if (request.headers.get("content-type")?.split(";")[0]?.trim().toLowerCase() === type) return;
  throw new AppError("invalid", message("errors.contentType", { type }));
}

export async function readInput(request: Request, { method, takesFile }: Route): Promise<object> {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  if (method === "GET" || method === "DELETE") return query;
  requireContentType(request, takesFile ? "application/octet-stream" : "application/json");
  if (takesFile === "stream") return { ...query, stream: bodyOf(request, limits.streamedBytes) };
  if (takesFile) return { ...query, bytes: await readBody(request, limits.fileBytes) };
  return parseObject(await readBody(request, limits.jsonRequestBytes));
}
