import type { ChatReply } from "../chat-model";
import { parseJson, textAt, valueAt } from "../loose-json";
import { fencedReplies } from "./fence";
import { plainText } from "./plain-text";

const quotations = [
  /<((?:reply|example|guidance)-[0-9a-f]{8})>[\s\S]*?(<\/\1>|$)/g,
  /^>.*$/gm,
  /"[^"]*"|“[^“”]*”|「[^「」]*」|『[^『』]*』/g,
  /(?<![A-Za-z0-9])['‘][^'‘’\n]*['’](?![A-Za-z0-9])/g,
];

/**
 * What an assessor said, less what it only quoted. A reply under review may hold a verdict on
 * itself ("Score: 5"); where `holdsVerdict` says so, a bare repetition of it is removed as well.
 */
export function ownWords(reply: ChatReply, holdsVerdict: (text: string) => boolean): string {
  const unechoed = reviewedReplies(reply.sent)
    .map(plainText)
    .filter((reviewed) => reviewed && holdsVerdict(reviewed))
    .reduce((said, reviewed) => said.replaceAll(reviewed, "¶"), plainText(reply.text));
  return quotations.reduce((text, quotation) => text.replace(quotation, "¶"), unechoed);
}

/** A field of an answer that is one JSON object, fenced or not. */
export function jsonField(text: string, names: string[]): unknown {
  const json = parseJson(text.trim().replace(/^```\w*|```$/g, ""));
  if (typeof json !== "object" || json === null) return undefined;
  return Object.entries(json).find(([name]) => names.includes(name.toLowerCase()))?.[1];
}

function reviewedReplies(sent: string): string[] {
  const messages = valueAt(parseJson(sent), "messages");
  return Array.isArray(messages) ? fencedReplies(textAt(messages.at(-1), "content") ?? "") : [];
}
