import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import next from "next";
import { answerRequest, apiPrefix } from "@/lib/api/answer-request";
import { refuseUnread } from "@/lib/api/respond";
import { pathHeader } from "@/lib/domain/local-path";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import { runtime } from "@/lib/server/runtime";
import { securityHeaders } from "./security-headers";

export type WebOptions = { host: string; port: number; dev: boolean };
export type WebServer = { url: string; close: () => Promise<void> };

const drainMs = 10_000;
/** Node allows five minutes, in which a large file does not cross a slow line. */
const uploadMs = 3_600_000;
/** Longer than proxies keep an idle connection, or a request could meet one just as it is closed. */
const idleMs = 95_000;

/** Next runs inside this process, so that it shares the embedded database's one connection. */
export async function startWebServer({ host, port, dev }: WebOptions): Promise<WebServer> {
  const { root, publicUrl } = runtime().config;
  let handle: RequestListener = (_, response) => response.writeHead(503, { "retry-after": "1" }).end();
  let ready = false;
  const server = createServer({ requestTimeout: uploadMs, keepAliveTimeout: idleMs }, (request, response) => {
    request.headers[pathHeader] = request.url;
    const headers = securityHeaders({ dev, https: publicUrl?.startsWith("https:") ?? false });
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    // Next takes the nonce for its scripts from the request.
    request.headers["content-security-policy"] = headers["content-security-policy"];
    if (ready && request.url?.startsWith(apiPrefix))
      answerRequest(request, response).catch((error) => response.destroy(error));
    else handle(request, response);
  });
  server.on("clientError", refuseUnread);
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE") throw new AppError("conflict", message("errors.portInUse", { port }));
    throw new AppError("invalid", message("errors.cannotListen", { host, port, reason: error.code ?? "" }));
  });

  const bound = (server.address() as AddressInfo).port;
  const reachedAt = ["0.0.0.0", "::"].includes(host) ? "localhost" : host;
  const url = publicUrl ?? `http://${reachedAt.includes(":") ? `[${reachedAt}]` : reachedAt}:${bound}`;
  // next-auth reads this, and makes its cookies Secure where it starts with https.
  process.env.NEXTAUTH_URL = url;

  const app = next({ dev, dir: root, hostname: host, port: bound, httpServer: server });
  // Next reports its progress on stdout, which is for the command's result.
  const { log } = console;
  Object.assign(console, { log: console.error });
  await app.prepare().finally(() => Object.assign(console, { log }));
  handle = app.getRequestHandler();
  ready = true;

  return {
    url,
    async close() {
      const cutOff = setTimeout(() => server.closeAllConnections(), dev ? 0 : drainMs);
      const idle = setInterval(() => server.closeIdleConnections(), 100);
      await Promise.race([once(server.close(), "close"), new Promise((done) => setTimeout(done, drainMs))]);
      clearTimeout(cutOff);
      clearInterval(idle);
    },
  };
}
