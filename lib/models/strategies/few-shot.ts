import type { ChatMessage } from "../chat-model";
import { type Steps, speech, type Turn } from "./steps";

export type Example = { turn: Turn; reply: string };

/** Each example is an earlier exchange, so none can pass for an instruction in this one. */
export function* fewShot(turn: Turn, examples: Example[]): Steps {
  const { messages, decoding } = speech(turn);
  const earlier = examples.flatMap((example): ChatMessage[] => [
    ...speech(example.turn).messages,
    { role: "assistant", content: example.reply },
  ]);
  return {
    said: yield { name: "reply", request: { messages: [...earlier, ...messages], decoding } },
    thoughts: [],
  };
}
