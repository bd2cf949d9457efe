import type { DecodingChoice } from "@/lib/domain/experiments/decoding";
import { message } from "@/lib/messages/message";
import type { ChatFailure, ChatReply, ChatRequest } from "@/lib/models/chat-model";
import { settingsDropped } from "@/lib/models/settings-dropped";

/** Stops an arm whose own decoding was not sent. The default is no one's choice, so it goes on, marked. */
export function refusedSettings(
  { method }: DecodingChoice,
  request: ChatRequest,
  reply: ChatReply,
): ChatFailure | null {
  const dropped = method === "default" ? [] : settingsDropped(request, reply);
  if (dropped.length === 0) return null;
  return {
    kind: "fatal",
    problem: message("experiments.errors.settingRefused", { settings: dropped.join(", ") }),
  };
}
