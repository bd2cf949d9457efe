import { message } from "@/lib/messages/message";
import { invalidFields } from "@/lib/server/errors";
import { inputSchemaOf } from "./openapi-document";
import type { Route } from "./route-table";

const mostNamed = 10;

/** A script's misspelt filter or budget must not run at its default. A page left open over an upgrade is not held to this. */
export function refuseUnknownFields(route: Route, input: object): void {
  const known = Object.keys(inputSchemaOf(route).properties ?? {});
  const unknown = Object.keys(input).filter((name) => !known.includes(name));
  if (unknown.length === 0) return;
  const names = known.filter((name) => name !== route.takesFile && !route.path.includes(`{${name}}`));
  const problem = message("errors.unknownField", { names: names.join(", ") || "none" });
  throw invalidFields(unknown.slice(0, mostNamed).map((field) => ({ field, message: problem })));
}
