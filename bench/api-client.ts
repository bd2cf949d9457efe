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

/** Calls the API over HTTP, as whoever holds this cookie. */
export function clientOf(url: string, cookie = ""): Call {
  return async (route, input) => {
    const [method = "GET", template = ""] = route.split(" ");
    const fields = input as Record<string, string>;
    const path = template.replace(/\{(\w+)\}/g, (_, name: string) => fields[name] ?? "");
    const response = await fetch(
      `${url}/api/v1${path}${method === "GET" ? `?${new URLSearchParams(fields)}` : ""}`,
      {
        method,
        headers: { cookie, "content-type": "application/json" },
        body: method === "GET" ? undefined : JSON.stringify(input),
      },
    );
    if (!response.ok) throw new Refusal(response.status, `${route}: ${await response.text()}`);
    return response.json();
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
