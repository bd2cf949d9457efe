import { message } from "@/lib/messages/message";
import type { ChatMessage, ChatModel, ChatRequest, ChatResult } from "../chat-model";
import { basePrompt, baseStop } from "../prompts/base-prompt";
import { readCompletion } from "../read-completion";
import { type Backend, requestBody, unhonoured } from "../request-body";
import { CannotOpen } from "./find-weights";
import { type Drawn, generate } from "./generate";
import type { HistoryItem } from "./llama-library";
import { type OpenModel, withModel } from "./open-model";

/** Text that spells one of the model's control tokens stays text: only the template's own are read as such. */
function promptTokens({ weights, template }: OpenModel, backend: Backend, messages: ChatMessage[]): number[] {
  if (backend.kind === "base") {
    const { bos, shouldPrependBosToken } = weights.tokens;
    return [
      ...(shouldPrependBosToken && bos !== null ? [bos] : []),
      ...weights.tokenize(basePrompt(messages)),
    ];
  }
  if (!template) throw new CannotOpen(message("models.inProcess.noTemplate", { model: backend.model }));
  const said = messages.map(
    ({ role, content }): HistoryItem =>
      role === "assistant" ? { type: "model", response: [content] } : { type: role, text: content },
  );
  const chatHistory: HistoryItem[] = [...said, { type: "model", response: [] }];
  return template.generateContextState({ chatHistory }).contextText.tokenize(weights.tokenizer);
}

async function complete(
  open: OpenModel,
  backend: Backend,
  request: ChatRequest,
  signal?: AbortSignal,
): Promise<ChatResult> {
  signal?.throwIfAborted();
  const { weights, contextSize } = open;
  const started = performance.now();
  const prompt = promptTokens(open, backend, request.messages);
  // Past the context's end the library would drop the prompt's start without a word.
  const room = Math.min(request.decoding.maxTokens, contextSize - 2 - prompt.length);
  if (room < 1) {
    const problem = message("models.inProcess.tooLong", { tokens: prompt.length, limit: contextSize });
    return { ok: false, failure: { kind: "rejected", problem } };
  }

  const drawn: Drawn[] = [];
  const text = (): string => weights.detokenize(drawn.map(({ token }) => token));
  const stops = backend.kind === "base";
  let finish = "stop";
  for await (const next of generate(open, prompt, request)) {
    signal?.throwIfAborted();
    if (weights.isEogToken(next.token)) break;
    drawn.push(next);
    if (stops && text().includes(baseStop)) break;
    if (drawn.length < room) continue;
    finish = "length";
    break;
  }

  const content = stops ? text().split(baseStop)[0] : text();
  const logprobs = request.probabilities && { content: drawn.map(({ listed }) => listed) };
  const body = {
    choices: [{ message: { content }, finish_reason: finish, logprobs }],
    usage: { prompt_tokens: prompt.length, completion_tokens: drawn.length },
  };
  const sent = { ...requestBody(backend, request, new Set()), verdict: request.verdict };
  return {
    ok: true,
    reply: {
      ...readCompletion(body),
      milliseconds: Math.round(performance.now() - started),
      sent: JSON.stringify(sent),
      received: JSON.stringify(body),
    },
  };
}

/** A GGUF model that runs inside this process. Its calls are recorded in the same form as a server's. */
export function inProcessModel(backend: Backend): ChatModel {
  return async (request, signal) => {
    const refusal = unhonoured(backend, request);
    if (refusal) return { ok: false, failure: { kind: "fatal", problem: refusal } };
    try {
      return await withModel(backend.model, (open) => complete(open, backend, request, signal));
    } catch (error) {
      if (!(error instanceof CannotOpen)) throw error;
      return { ok: false, failure: { kind: "fatal", problem: error.problem } };
    }
  };
}
