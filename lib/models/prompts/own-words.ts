import type { ChatReply } from "../chat-model";
import { parseJson, textAt, valueAt } from "../loose-json";
import { fencedReply } from "./fence";
import { plainText } from "./plain-text";

const quotations = [
  /<(reply-[0-9a-f]{8})>[\s\S]*?(<\/\1>|$)/g,
  /^>.*$/gm,
  /"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』/g,
  /(?<![A-Za-z0-9])['‘][^'‘’\n]*['’](?![A-Za-z0-9])/g,
];

/**
 * What an assessor said, less what it only quoted. The reply under review may hold a verdict on
 * itself ("Score: 5"); where `holdsVerdict` says so, a bare repetition of it is removed as well.
 */
export function ownWords(reply: ChatReply, holdsVerdict: (text: string) => boolean): string {
  const reviewed = plainText(reviewedReply(reply.sent) ?? "");
  const said = plainText(reply.text);
  const unechoed = reviewed && holdsVerdict(reviewed) ? said.replaceAll(reviewed, "¶") : said;
  return quotations.reduce((text, quotation) => text.replace(quotation, "¶"), unechoed);
}

/** A field of an answer that is one JSON object, fenced or not. */
export function jsonField(text: string, names: string[]): unknown {
  const json = parseJson(text.trim().replace(/^```\w*|```$/g, ""));
  if (typeof json !== "object" || json === null) return undefined;
  return Object.entries(json).find(([name]) => names.includes(name.toLowerCase()))?.[1];
}

function reviewedReply(sent: string): string | null {
  const messages = valueAt(parseJson(sent), "messages");
  return Array.isArray(messages) ? fencedReply(textAt(messages.at(-1), "content") ?? "") : null;
}
