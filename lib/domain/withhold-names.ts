/** Names by which models introduce themselves and their makers. */
const wellKnownNames = [
  "ChatGPT",
  "OpenAI",
  "GPT",
  "Claude",
  "Anthropic",
  "Gemini",
  "Gemma",
  "Google DeepMind",
  "Llama",
  "Meta AI",
  "Mistral",
  "Mixtral",
  "DeepSeek",
  "深度求索",
  "Qwen",
  "通义千问",
  "Alibaba Cloud",
  "阿里云",
  "文心一言",
  "ChatGLM",
  "智谱",
  "Kimi",
  "Grok",
  "SmolLM",
  "Hugging Face",
];

/** Shorter names of a project's own, such as "A" or "big", would match ordinary words. */
const minNameLength = 4;

export const withheld = "▒▒▒";

/**
 * Covers the names by which a reply could give its system away to a person who scores it blind.
 * A name that the situation itself uses stays, since every system may repeat it.
 */
export function withholdNames(reply: string, systemNames: string[], situation: string): string {
  const own = systemNames
    .flatMap((name) => [name, ...name.split("/")])
    .filter((n) => n.length >= minNameLength);
  const names = [...own, ...wellKnownNames]
    .filter((name) => !situation.toLowerCase().includes(name.toLowerCase()))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
    .map((name) => (/^\w/.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
  if (names.length === 0) return reply;
  // The tail takes a version with it, as in "GPT-4o" or "Qwen2.5".
  return reply.replace(new RegExp(`(?:${names.join("|")})(?:[-:.]?\\d[a-z\\d]*)*`, "gi"), withheld);
}
