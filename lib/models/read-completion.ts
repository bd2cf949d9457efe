import { storable } from "@/lib/domain/text";
import type { ChatReply, ReplyStatus } from "./chat-model";
import { textAt, valueAt } from "./loose-json";
import { splitThinking } from "./split-thinking";

export type Completion = Omit<ChatReply, "milliseconds" | "sent" | "received">;

const maxTokenCount = 2 ** 31 - 1;

/** Reads a completion's body, from either route, in which any field may be missing. */
export function readCompletion(body: unknown): Completion {
  const message = valueAt(body, "choices", 0, "message");
  const finishReason = textAt(body, "choices", 0, "finish_reason");
  const refusal = textAt(message, "refusal");
  const { text, thoughts } = splitThinking(
    contentText(valueAt(message, "content") ?? valueAt(body, "choices", 0, "text")),
  );
  const reasoning = textAt(message, "reasoning_content") ?? textAt(message, "reasoning");
  const thinking = [...(reasoning ? [reasoning.trim()] : []), ...thoughts].join("\n\n");
  return {
    status: refusal ? "refused" : statusOf(text, finishReason),
    text: storable(text || (refusal ?? "")),
    thinking: thinking ? storable(thinking) : null,
    finishReason: finishReason && storable(finishReason),
    inputTokens: tokenCount(valueAt(body, "usage", "prompt_tokens")),
    outputTokens: tokenCount(valueAt(body, "usage", "completion_tokens")),
  };
}

function statusOf(text: string, finishReason: string | null): ReplyStatus {
  if (finishReason === "content_filter") return "refused";
  if (/^(length|model_length|max_tokens)$/i.test(finishReason ?? "")) return "cutOff";
  return text ? "complete" : "empty";
}

/** Some servers send a list of parts. Only those of type `text` were said aloud. */
function contentText(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return content
    .map((part) => (valueAt(part, "type") === "text" ? contentText(valueAt(part, "text")) : thought(part)))
    .join("");
}

function thought(part: unknown): string {
  return `<think>${contentText(valueAt(part, "thinking"))}</think>`;
}

function tokenCount(value: unknown): number | null {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= maxTokenCount
    ? value
    : null;
}
