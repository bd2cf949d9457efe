import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";

export const maxResponseBytes = 8_000_000;

export class ResponseTooLarge extends Error {}

type Init = Pick<RequestInit, "method" | "body" | "signal"> & { headers: Record<string, string> };

/**
 * Enough of `fetch` for the SDK, at a third of its work a call: web streams would set the pace of a fast run.
 * It follows no redirect, and the body, which is read whole, comes only from `text()`.
 */
export function plainFetch(url: string, { method, body, signal, headers }: Init): Promise<Response> {
  return new Promise((resolve, reject) => {
    const send = /^https:/i.test(url) ? httpsRequest : httpRequest;
    const outgoing = send(url, { method, headers, signal: signal ?? undefined }, (incoming) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      incoming.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        // An address that serves a download, or a stream with no end, must not fill the worker's memory.
        if (bytes > maxResponseBytes) incoming.destroy(new ResponseTooLarge("The response is too large."));
      });
      incoming.on("error", reject).on("end", () => {
        const { statusCode = 0 } = incoming;
        // A `Response` takes no status outside this range.
        const status = statusCode >= 200 && statusCode <= 599 ? statusCode : 502;
        const named = Object.entries(incoming.headers).map(([name, value]): [string, string] => [
          name,
          String(value),
        ]);
        const text = async (): Promise<string> => new TextDecoder().decode(Buffer.concat(chunks));
        resolve(Object.assign(new Response(null, { status, headers: named }), { text }));
      });
    });
    outgoing.on("upgrade", (_, socket) => {
      socket.destroy();
      reject(new Error("The server switched protocols"));
    });
    outgoing.on("error", reject).end(typeof body === "string" ? body : undefined);
  });
}
