import type { ChatReply, ChatRequest } from "./chat-model";
import { parseJson, valueAt } from "./loose-json";

/** The sampling settings that were asked for and are not in the request as it was sent. At temperature 0, top-p does nothing. */
export function settingsDropped({ decoding }: ChatRequest, { sent }: Pick<ChatReply, "sent">): string[] {
  const body = parseJson(sent);
  const asked = {
    temperature: decoding.temperature,
    top_p: decoding.temperature > 0 ? decoding.topP : undefined,
  };
  return Object.entries(asked).flatMap(([name, value]) =>
    value !== undefined && valueAt(body, name) !== value ? name : [],
  );
}
