import { createHash } from "node:crypto";

/** Wraps a reply in tags named after its own hash, so that nothing written in it can close them. */
export function fence(reply: string): string {
  let hash = reply;
  do hash = createHash("sha256").update(hash).digest("hex").slice(0, 8);
  while (reply.includes(hash));
  return `<reply-${hash}>\n${reply}\n</reply-${hash}>`;
}

/** The reply that a prompt fences, or null. */
export function fencedReply(prompt: string): string | null {
  return /<(reply-[0-9a-f]{8})>\n([\s\S]*?)\n<\/\1>/.exec(prompt)?.[2] ?? null;
}
