import type { Generation, PairContent, Understanding } from "@/lib/domain/pair";
import type { ChatReply, ChatRequest } from "../chat-model";

/** A reply for the tests of the readers. */
export function testReply(text: string, changes: Partial<ChatReply> = {}): ChatReply {
  return {
    status: "complete",
    text,
    thinking: null,
    finishReason: "stop",
    inputTokens: null,
    outputTokens: null,
    milliseconds: 0,
    sent: "{}",
    received: "{}",
    ...changes,
  };
}

export const testPair: PairContent & Understanding & Generation = {
  context: "A cold office.\nAna: Is that window open?",
  prompt_for_understanding: "What is Ana doing?",
  options: ["Checking a fact", "Complaining about the noise", "A request", "Offering to open it wider"],
  answer: 2,
  prompt_for_generation: "You sit by the window. Answer Ana.",
  reference: ["Sorry, I'll shut it."],
  phenomenon: ["indirect speech act"],
  language: "en",
};

export function promptOf(request: ChatRequest): string {
  return request.messages.map((message) => message.content).join("\n");
}
