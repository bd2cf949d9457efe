import { maxHeaderSize, type ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { type Duplex, Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { ApiError } from "@/lib/domain/api-error";
import { isDownload } from "@/lib/domain/download";
import type { Locale } from "@/lib/messages/locale";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { isOutage } from "@/lib/server/database/is-outage";
import { AppError, isAppError } from "@/lib/server/errors";
import { logError } from "@/lib/server/log";

/** A shorter body gains less from compression than it costs. */
const compressedFrom = 8000;

async function sendText(response: ServerResponse, status: number, type: string, text: string): Promise<void> {
  const packs =
    text.length >= compressedFrom &&
    /\bgzip\b(?!;q=0(\.0*)?(,|$))/.test(String(response.req.headers["accept-encoding"]));
  const body = packs ? await promisify(gzip)(text, { level: 1 }) : Buffer.from(text);
  response
    .writeHead(status, {
      "content-type": type,
      "content-length": body.length,
      ...(packs && { "content-encoding": "gzip" }),
    })
    .end(body);
}

export async function sendResult(response: ServerResponse, result: unknown): Promise<void> {
  if (!isDownload(result)) return sendText(response, 200, "application/json", JSON.stringify(result ?? {}));
  response.setHeader("content-disposition", `attachment; filename="${result.fileName}"`);
  if (!("size" in result)) return sendText(response, 200, result.contentType, result.body);
  response.writeHead(200, { "content-type": result.contentType, "content-length": result.size });
  // A break ends the connection short of the length given, which is how the reader learns of it.
  await pipeline(Readable.fromWeb(result.body as ReadableStream), response).catch(() => undefined);
}

export function sendFailure(response: ServerResponse, cause: unknown, locale: Locale): Promise<void> {
  if (!isAppError(cause)) logError("API request", cause);
  const known = isOutage(cause) ? new AppError("unavailable", message("errors.databaseAway")) : cause;
  const { code, problem, fields, httpStatus } = isAppError(known)
    ? known
    : { code: "unexpected", problem: message("errors.unexpected"), fields: [], httpStatus: 500 };
  const error: ApiError = {
    code,
    message: render(problem, locale),
    fields: fields.map(({ field, message }) => ({ field, message: render(message, locale) })),
  };
  return sendText(response, httpStatus, "application/json", JSON.stringify({ error }));
}

/** For a request that Node could not read, whose own refusal has no body. */
export function refuseUnread({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (socket.writableEnded) return;
  if (code !== "HPE_HEADER_OVERFLOW" || !socket.writable) {
    // As Node does, which must not write into an answer that has begun.
    const status = code === "ERR_HTTP_REQUEST_TIMEOUT" ? "408 Request Timeout" : "400 Bad Request";
    if (socket.writable && (socket as Socket).bytesWritten === 0)
      socket.write(`HTTP/1.1 ${status}\r\nconnection: close\r\n\r\n`);
    socket.destroy();
    return;
  }
  const problem = render(message("errors.addressTooLong", { limit: maxHeaderSize }));
  const body = JSON.stringify({
    error: { code: "tooLarge", message: problem, fields: [] } satisfies ApiError,
  });
  const head = [
    "HTTP/1.1 431 Request Header Fields Too Large",
    "content-type: application/json",
    "connection: close",
    `content-length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => setTimeout(() => socket.destroy(), 1000).unref());
}
