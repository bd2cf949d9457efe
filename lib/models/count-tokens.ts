import type { ChatReply, ChatRequest } from "./chat-model";

/** A rule of thumb, with no tokeniser: four characters of ASCII to a token, and any other character one. */
function guessTokens(text: string): number {
  const ascii = text.replace(/[^ -~\n]/g, "").length;
  return Math.ceil(ascii / 4) + text.length - ascii;
}

export function guessInput({ messages }: ChatRequest): number {
  return messages.reduce((sum, { content }) => sum + 4 + guessTokens(content), 0);
}

/** A server that reports no usage is not free, so a budget counts a guess. */
export function tokensToPay(request: ChatRequest, reply: ChatReply): [input: number, output: number] {
  return [
    reply.inputTokens ?? guessInput(request),
    reply.outputTokens ?? guessTokens(reply.text + (reply.thinking ?? "")),
  ];
}

type Counts = Pick<ChatReply, "inputTokens" | "outputTokens" | "milliseconds">;

/** What several calls took. A count that any of them lacks is unknown. */
export function totalOf(calls: Counts[]): Counts {
  const sum = (name: keyof Counts): number => calls.reduce((total, call) => total + (call[name] ?? 0), 0);
  const known = (name: keyof Counts): number | null =>
    calls.some((call) => call[name] === null) ? null : sum(name);
  return {
    inputTokens: known("inputTokens"),
    outputTokens: known("outputTokens"),
    milliseconds: sum("milliseconds"),
  };
}
