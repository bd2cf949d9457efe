import { z } from "zod";
import { version } from "@/package.json";
import described from "./result-schemas.json";
import { type Route, routeTable } from "./route-table";

type Schema = z.core.JSONSchema.JSONSchema;

export const namedSchemas = described.schemas as object as Record<string, Schema>;

/** Null where the result is a file. */
export function resultSchemaOf({ method, path }: Route): Schema | null {
  const schema = (described.results as object as Record<string, Schema | string>)[`${method} ${path}`];
  return typeof schema === "object" ? schema : null;
}

const errorSchema = z.object({
  error: z.object({
    code: z.string(),
    message: z.string(),
    fields: z.array(z.object({ field: z.string(), message: z.string() })),
  }),
});

export const inputSchemaOf = ({ call }: Route): Schema =>
  z.toJSONSchema(call.input, { io: "input", unrepresentable: "any" });

function operation(route: Route): object {
  const { method, path, call, takesFile } = route;
  const { properties = {}, required = [] } = inputSchemaOf(route);
  const inPath = (name: string): boolean => path.includes(`{${name}}`);
  const takesJson = !takesFile && method !== "GET" && method !== "DELETE";
  const fields = Object.entries(properties).filter(([name]) => name !== takesFile);
  const body = {
    type: "object",
    properties: Object.fromEntries(fields.filter(([name]) => !inPath(name))),
    required: required.filter((name) => !inPath(name)),
    additionalProperties: false,
  };
  const schema = resultSchemaOf(route);
  const content = takesFile
    ? { "application/octet-stream": { schema: { type: "string", format: "binary" } } }
    : { "application/json": { schema: body } };
  return {
    description: `Permission: ${call.permission}`,
    security:
      call.permission === "public"
        ? []
        : call.permission === "signedIn"
          ? [{ session: [] }]
          : [{ token: [] }, { session: [] }],
    parameters: fields
      .filter(([name]) => inPath(name) || !takesJson)
      .map(([name, schema]) => ({
        name,
        in: inPath(name) ? "path" : "query",
        required: inPath(name) || required.includes(name),
        schema,
      })),
    requestBody: takesFile || takesJson ? { required: true, content } : undefined,
    responses: {
      200: {
        description: "The result",
        content: schema ? { "application/json": { schema } } : { "*/*": {} },
      },
      default: { $ref: "#/components/responses/Error" },
    },
  };
}

export function openapiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routeTable) {
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: operation(route) };
  }
  const content = { "application/json": { schema: z.toJSONSchema(errorSchema) } };
  return {
    openapi: "3.1.0",
    info: { title: "Implicata", version },
    servers: [{ url: "/api/v1" }],
    paths,
    components: {
      schemas: namedSchemas,
      securitySchemes: {
        token: { type: "http", scheme: "bearer" },
        session: { type: "apiKey", in: "cookie", name: "next-auth.session-token" },
      },
      responses: { Error: { description: "What went wrong, and how to mend it", content } },
    },
  };
}
