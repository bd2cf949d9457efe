import { storable } from "@/lib/domain/text";
import { parseJson, textAt, valueAt } from "./loose-json";

const maxQuotedCharacters = 300;

/** Servers echo a wrong key in their errors, as it is or escaped for JSON or a URL. */
export function withoutKey(text: string, apiKey: string | null): string {
  if (!apiKey) return text;
  const escaped = JSON.stringify(apiKey).slice(1, -1);
  const forms = new Set([apiKey, escaped, escaped.replaceAll("/", "\\/"), encodeURIComponent(apiKey)]);
  return [...forms].reduce((rest, form) => rest.replaceAll(form, "[key]"), text);
}

/** The sentence in an error body, wherever this server keeps it. Of a web page, only its title. */
export function errorText(body: string): string {
  const json = parseJson(body);
  if (json === undefined) {
    return body.trimStart().startsWith("<") ? (/<title>([^<]*)/i.exec(body)?.[1] ?? "") : body;
  }
  const root = Array.isArray(json) ? valueAt(json, 0) : json;
  return (
    textAt(root, "error", "message") ??
    textAt(root, "choices", 0, "error", "message") ??
    textAt(root, "error") ??
    textAt(root, "message") ??
    textAt(root, "detail") ??
    body
  );
}

/** A server's words, fit to store and show. The key goes before the cut, which could else leave half of it. */
export function quotable(text: string, apiKey: string | null): string {
  const line = withoutKey(text, apiKey).replace(/\s+/g, " ").trim();
  return storable(line.length > maxQuotedCharacters ? `${line.slice(0, maxQuotedCharacters)}…` : line);
}
