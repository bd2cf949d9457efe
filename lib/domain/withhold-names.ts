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

/** Names that a reply may well use in their ordinary sense. */
const everydayNames = [
  "Google",
  "Meta",
  "Microsoft",
  "Alibaba",
  "Moonshot",
  "xAI",
  "Phi",
  "谷歌",
  "微软",
  "阿里巴巴",
  "百度",
];

/** An endpoint may be called "Small" or "local model", and those words must stay in a reply. */
const couldBeEveryday = (name: string): boolean => /^(.{0,3}|[A-Za-z][a-z]*( [A-Za-z][a-z]*)*)$/.test(name);

const introduction = "(?<=\\b(?:I am|I['’]m|called|named|by|from) |我是|我叫|由)";
/** As in "GPT-4o", "Qwen2.5" or "Claude 3.5 Sonnet". */
const version = "(?:[-:.]?\\d[a-z\\d]*)*(?:(?: [\\d.]+)? (?:Sonnet|Opus|Haiku))?";

export const withheld = "▒▒▒";

function patternFor(names: string[], situation: string, before = ""): RegExp {
  const choices = names
    .filter((name) => !situation.toLowerCase().includes(name.toLowerCase()))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&"))
    .map((name) => (/^\w/.test(name) ? `(?<![a-z])${name}(?![a-z])` : name));
  return new RegExp(`${before}(?:${choices.join("|") || "(?!)"})${version}`, "gi");
}

/**
 * Covers the names by which a reply could give its system away to a person who scores it blind.
 * One that could be an everyday word is covered only where it is introduced as a name, since people
 * should score the words that the judge did. A name that the situation itself uses stays.
 */
export function withholdNames(reply: string, systemNames: string[], situation: string): string {
  const own = systemNames.flatMap((name) => [name, ...name.split("/")]).filter((name) => name.length >= 2);
  const distinctive = patternFor(
    [...own.filter((name) => !couldBeEveryday(name)), ...wellKnownNames],
    situation,
  );
  const introduced = patternFor([...own.filter(couldBeEveryday), ...everydayNames], situation, introduction);
  return reply
    .replace(distinctive, withheld)
    .replace(introduced, (name) => (name === name.toLowerCase() && /[a-z]/.test(name) ? name : withheld));
}
