/** What a server can do while it decodes, beyond greedy, temperature and top-p. */
export type Ability = "beams" | "bannedWords" | "requiredWords";

type Server = {
  label: string;
  baseUrl: string;
  abilities: Ability[];
  completions: boolean;
  topLogprobs: number;
};

const hosted = { abilities: [], completions: false, topLogprobs: 20 } satisfies Partial<Server>;

/** A server ignores a setting that it does not know without a word, so abilities go by its kind and are never guessed. */
export const servers = {
  other: { ...hosted, label: "", baseUrl: "", completions: true, topLogprobs: 5 },
  openai: { ...hosted, label: "OpenAI", baseUrl: "https://api.openai.com/v1", completions: true },
  azure: {
    ...hosted,
    label: "Azure OpenAI",
    baseUrl: "https://RESOURCE.openai.azure.com/openai/v1",
    completions: true,
    topLogprobs: 5,
  },
  openrouter: { ...hosted, label: "OpenRouter", baseUrl: "https://openrouter.ai/api/v1", completions: true },
  deepseek: { ...hosted, label: "DeepSeek", baseUrl: "https://api.deepseek.com/v1" },
  dashscope: {
    ...hosted,
    label: "DashScope",
    baseUrl: "https://dashscope.aliyuncs.com/compatible-mode/v1",
    topLogprobs: 5,
  },
  vllm: {
    ...hosted,
    label: "vLLM",
    baseUrl: "http://127.0.0.1:8000/v1",
    completions: true,
    abilities: ["beams", "bannedWords"],
  },
  llamacpp: { ...hosted, label: "llama.cpp", baseUrl: "http://127.0.0.1:8080/v1", completions: true },
  ollama: { ...hosted, label: "Ollama", baseUrl: "http://127.0.0.1:11434/v1", completions: true },
  /** No server at all: the model runs inside the process that calls it. */
  inprocess: { ...hosted, label: "", baseUrl: "", completions: true },
} satisfies Record<string, Server>;

export type ServerKind = keyof typeof servers;
export const serverKinds = Object.keys(servers) as [ServerKind, ...ServerKind[]];

/** vLLM's completions route, which a base model takes, has no banned words. */
export function honours({ server, kind }: { server: ServerKind; kind?: string }, ability: Ability): boolean {
  return (
    (servers[server].abilities as Ability[]).includes(ability) &&
    !(kind === "base" && ability === "bannedWords")
  );
}
