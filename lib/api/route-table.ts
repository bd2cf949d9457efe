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

export type Match = Route & { params: Record<string, string> };

const patterns = routeTable.map((route) => ({ route, parts: route.path.split("/").slice(1) }));

/** The routes at a path, one for each method that it takes. */
export function routesAt(segments: string[]): Match[] {
  return patterns
    .filter(
      ({ parts }) =>
        parts.length === segments.length &&
        parts.every((part, index) => part === segments[index] || part.startsWith("{")),
    )
    .map(({ route, parts }) => ({
      ...route,
      params: Object.fromEntries(
        parts.flatMap((part, index) =>
          part.startsWith("{") ? [[part.slice(1, -1), segments[index] ?? ""]] : [],
        ),
      ),
    }));
}
