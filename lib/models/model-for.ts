import type { ChatModel } from "./chat-model";
import { inProcessModel } from "./in-process/in-process-model";
import { type OpenaiModelOptions, openaiModel } from "./openai-model";

/** The adapter that an endpoint's server calls for. */
export function modelFor(options: OpenaiModelOptions): ChatModel {
  const { model, server, kind } = options;
  return server === "inprocess" ? inProcessModel({ model, server, kind }) : openaiModel(options);
}
