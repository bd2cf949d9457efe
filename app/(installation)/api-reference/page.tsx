import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { z } from "zod";
import { Badge } from "@/components/ui/badge";
import { DownloadLink } from "@/components/ui/download-link";
import { type Fold, Folds } from "@/components/ui/folds";
import { Page } from "@/components/ui/page";
import { QuerySelect } from "@/components/ui/query-select";
import { inputSchemaOf, namedSchemas, resultSchemaOf } from "@/lib/api/openapi-document";
import { type Route, routeTable } from "@/lib/api/route-table";
import { getMe } from "@/lib/features/accounts/get-me";
import { load } from "../../_server/load";
import { titled } from "../../_server/page-props";
import { getTranslations } from "../../_server/translations";

export const generateMetadata = titled("api-reference");

type Schema = z.core.JSONSchema._JSONSchema;

/** A schema as a programmer would write its type. */
function typeOf(schema: Schema): string {
  if (typeof schema === "boolean") return "any";
  const { type, format, items, properties, required = [] } = schema;
  const choices = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return schema.$ref.replace(/.*\//, "");
  if (choices) return choices.map(typeOf).join(" | ");
  if (schema.enum || "const" in schema)
    return (schema.enum ?? [schema.const]).map((value) => JSON.stringify(value)).join(" | ");
  if (items && !Array.isArray(items)) return `[${typeOf(items)}]`;
  if (!properties) return String(format ?? type ?? "any");
  const fields = Object.entries(properties).map(
    ([name, own]) => `${name}${required.includes(name) ? "" : "?"}: ${typeOf(own)}`,
  );
  return `{ ${fields.join(", ")} }`;
}

/** A result's type, and then each type that it names, however deep. */
function resultTypes(result: Schema): [name: string, type: string][] {
  const named = new Map([["", result]]);
  for (const schema of named.values())
    for (const [, name = ""] of JSON.stringify(schema).matchAll(/#\/components\/schemas\/(\w+)/g))
      named.set(name, namedSchemas[name] ?? true);
  return [...named].map(([name, schema]) => [name, typeOf(schema)]);
}

const groupOf = ({ path }: Route): string =>
  path.replace("/projects/{projectId}/", "/…/").replace(/^(\/…)?(\/[^/]+).*/, "$1$2");

export default async function ApiReferencePage({
  searchParams,
}: {
  searchParams: Promise<{ under?: string }>;
}): Promise<ReactNode> {
  await load(getMe, {});
  const [{ under = "/…/runs" }, t] = await Promise.all([searchParams, getTranslations("tokens.reference")]);
  const groups = [...new Set(routeTable.map(groupOf))].sort();

  function fold(route: Route): Fold {
    const { properties = {}, required = [] } = inputSchemaOf(route);
    const rows = Object.entries(properties).filter(
      ([name]) => !route.path.includes(`{${name}}`) && name !== route.takesFile,
    );
    const where = route.takesFile
      ? "file"
      : route.method === "GET" || route.method === "DELETE"
        ? "query"
        : "body";
    const result = resultSchemaOf(route);
    const body = (
      <>
        <p className="text-muted">{t(rows.length > 0 || route.takesFile ? where : "none")}</p>
        <dl className="space-y-2">
          {rows.map(([name, schema]) => (
            <div key={name}>
              <dt className="font-medium font-mono">
                <span className="mr-2">{name}</span>
                {required.includes(name) && <Badge tone="accent">{t("required")}</Badge>}
              </dt>
              <dd className="font-mono text-muted text-xs [overflow-wrap:anywhere]">
                {typeOf(schema) +
                  (typeof schema === "object" && "default" in schema
                    ? ` = ${JSON.stringify(schema.default)}`
                    : "")}
              </dd>
            </div>
          ))}
        </dl>
        <p className="border-t pt-3 text-muted">{t(result ? "result" : "fileResult")}</p>
        {result &&
          resultTypes(result).map(([name, type]) => (
            <p key={name} className="font-mono text-muted text-xs [overflow-wrap:anywhere]">
              {name && <span className="mr-2 font-medium text-ink">{name}</span>}
              {type}
            </p>
          ))}
      </>
    );
    // A break is allowed after each slash.
    const path = route.path.replace("/projects/{projectId}/", "/…/").replaceAll("/", "/\u200b");
    return { name: `${route.method} ${path}`, badges: <Badge>{route.call.permission}</Badge>, body };
  }

  const shown = routeTable.filter((route) => groupOf(route) === under);
  if (shown.length === 0) notFound();
  return (
    <Page
      title={t("title")}
      description={t("text")}
      actions={<DownloadLink href="/api/v1/openapi.json">{t("document")}</DownloadLink>}
    >
      <QuerySelect
        name="under"
        label={t("under")}
        value={under}
        choices={groups.map((value) => ({ value, label: value }))}
      />
      <Folds folds={shown.map(fold)} />
    </Page>
  );
}
