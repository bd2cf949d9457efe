import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import type { Routes } from "@/lib/features/routes";
import { signInTo } from "./running-app";

export type Call = <Route extends keyof Routes>(
  route: Route,
  input: Parameters<Routes[Route]>[1],
) => Promise<Awaited<ReturnType<Routes[Route]>>>;

export class Refusal extends Error {
  constructor(
    readonly status: number,
    text: string,
  ) {
    super(text);
  }
}

const agent = new Agent({ keepAlive: true });

type Sent = { method?: string; headers: Record<string, string>; body?: string | Buffer };

/** Through `node:http`, since `fetch` would take a large share of the cores that it shares with the server. */
export async function send(address: string, { body, ...options }: Sent): Promise<Buffer> {
  const [response]: IncomingMessage[] = await once(
    request(address, { ...options, agent }).end(body),
    "response",
  );
  const chunks: Buffer[] = [];
  for await (const chunk of response ?? []) chunks.push(chunk);
  const [status, bytes] = [response?.statusCode ?? 0, Buffer.concat(chunks)];
  if (status >= 300) throw new Refusal(status, `${address}: ${status} ${bytes.subarray(0, 500)}`);
  return bytes;
}

/** Calls the API over HTTP, as whoever holds this cookie. */
export function clientOf(url: string, cookie = ""): Call {
  return async (route, input) => {
    const [method = "GET", template = ""] = route.split(" ");
    const fields = input as Record<string, string>;
    const path = template.replace(/\{(\w+)\}/g, (_, name: string) => fields[name] ?? "");
    const bytes = await send(
      `${url}/api/v1${path}${method === "GET" ? `?${new URLSearchParams(fields)}` : ""}`,
      {
        method,
        headers: { cookie, "content-type": "application/json" },
        body: method === "GET" ? undefined : JSON.stringify(input),
      },
    );
    return JSON.parse(bytes.toString());
  };
}

/** Makes an account from a link, and signs in. */
export async function signUp(
  url: string,
  token: string,
  name: string,
): Promise<{ userId: string; cookie: string; call: Call }> {
  const [email, password] = [
    `${name.replaceAll(" ", ".")}@simulated.invalid`,
    "a password for the benchmark",
  ];
  const { userId } = await clientOf(url)("POST /accounts", { token, name, email, password });
  const cookie = await signInTo(url, email, password);
  return { userId, cookie, call: clientOf(url, cookie) };
}
