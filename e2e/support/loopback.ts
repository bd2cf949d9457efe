import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export async function closeServer(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  server.closeAllConnections();
  await closed;
}

/** The address of a port that was ours a moment ago, so that no stranger is called. */
export async function deadAddress(): Promise<string> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await closeServer(server);
  return `http://127.0.0.1:${port}/v1`;
}

/** A server that lists one model, or null where the port is taken. */
export async function listModelOn(port: number, model: string): Promise<Server | null> {
  const server = createServer((_, response) => {
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ object: "list", data: [{ id: model }] }));
  });
  return once(server.listen(port, "127.0.0.1"), "listening").then(
    () => server,
    () => null,
  );
}
