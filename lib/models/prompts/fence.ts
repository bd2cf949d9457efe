import { createHash } from "node:crypto";

/** Wraps a text in tags named after its own hash, so that nothing written in it can close them. */
export function fence(
  text: string,
  tag: "reply" | "example" | "guidance" | "dialogue" | "notes" = "reply",
): string {
  let hash = text;
  do hash = createHash("sha256").update(hash).digest("hex").slice(0, 8);
  while (text.includes(hash));
  return `<${tag}-${hash}>\n${text}\n</${tag}-${hash}>`;
}

/** The replies that a prompt fences, in order. Tags inside another fence are only text. */
export function fencedReplies(prompt: string): string[] {
  const fences = prompt.matchAll(/<((reply|example|guidance)-[0-9a-f]{8})>\n([\s\S]*?)\n<\/\1>/g);
  return [...fences].flatMap(([, , tag, text = ""]) => (tag === "reply" ? text : []));
}

/** The reply that a prompt fences, or null. */
export function fencedReply(prompt: string): string | null {
  return fencedReplies(prompt)[0] ?? null;
}
