import type { ApiError } from "@/lib/domain/api-error";
import type { Routes } from "@/lib/features/routes";

export type RouteInput<Route extends keyof Routes> = Parameters<Routes[Route]>[1];
export type RouteResult<Route extends keyof Routes> = Awaited<ReturnType<Routes[Route]>>;

export class ApiFailure extends Error {
  constructor(readonly error: ApiError) {
    super(error.message);
  }
}

export function toRequest(route: string, input: Record<string, unknown>): [string, RequestInit] {
  const [method = "GET", template = ""] = route.split(" ");
  const { bytes, ...rest } = input;
  const path = template.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(String(input[name])));
  const fields = Object.entries(rest).filter(
    ([name, value]) => value !== undefined && !template.includes(`{${name}}`),
  );
  if (method !== "GET" && method !== "DELETE" && !bytes) {
    const body = JSON.stringify(Object.fromEntries(fields));
    return [`/api/v1${path}`, { method, body, headers: { "content-type": "application/json" } }];
  }
  const query = new URLSearchParams(fields.map(([name, value]) => [name, String(value)]));
  const file = bytes
    ? { body: bytes as BodyInit, headers: { "content-type": "application/octet-stream" } }
    : {};
  return [`/api/v1${path}?${query}`, { method, ...file }];
}

/** Calls a use case by its route. Its types come from the server's table, and none of its code. */
export async function api<Route extends keyof Routes>(
  route: Route,
  input: RouteInput<Route>,
  options: Pick<RequestInit, "keepalive"> = {},
): Promise<RouteResult<Route>> {
  const [url, request] = toRequest(route, input as Record<string, unknown>);
  const response = await fetch(url, { ...request, ...options });
  const body = await response.json();
  if (!response.ok) throw new ApiFailure(body.error);
  return body;
}
