import { z } from "zod";
import { routes } from "@/lib/features/routes";
import type { UseCase } from "@/lib/server/use-case";

export type Route = {
  method: string;
  path: string;
  call: UseCase<unknown, unknown>;
  /** The input that its body is, where that is a file rather than JSON. */
  takesFile: "bytes" | "stream" | undefined;
};

export const routeTable: Route[] = Object.entries(routes).map(([name, call]) => {
  const [method = "", path = ""] = name.split(" ");
  const takesFile = (["bytes", "stream"] as const).find(
    (name) => call.input instanceof z.ZodObject && name in call.input.shape,
  );
  return { method, path, call: call as UseCase<unknown, unknown>, takesFile };
});

export function matchRoute(
  method: string,
  segments: string[],
): (Route & { params: Record<string, string> }) | null {
  for (const route of routeTable) {
    const parts = route.path.split("/").slice(1);
    if (route.method !== method || parts.length !== segments.length) continue;
    if (!parts.every((part, index) => part.startsWith("{") || part === segments[index])) continue;
    const params = parts.flatMap((part, index) =>
      part.startsWith("{") ? [[part.slice(1, -1), segments[index]]] : [],
    );
    return { ...route, params: Object.fromEntries(params) };
  }
  return null;
}
