import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { exampleBreak } from "@/lib/models/prompts/base-prompt";
import { preferenceLanguage } from "@/lib/models/prompts/preference";
import { type PromptKind, recognisePrompt } from "@/lib/models/prompts/prompt-kind";

export type ScriptedBody = { model: string; messages: { role: string; content: string }[] } & Record<
  string,
  unknown
>;

export type ScriptedRequest = {
  kind: PromptKind | "preference" | "other";
  model: string;
  /** The last message's text, or what follows a base model's examples. */
  prompt: string;
  body: ScriptedBody;
  headers: IncomingHttpHeaders;
  /** Its place in `requests`, from 0. */
  index: number;
};

export type ScriptedResponse = {
  status?: number;
  headers?: Record<string, string>;
  /** The whole body: a string goes as it is, anything else as JSON. */
  body?: unknown;
  content?: string | null;
  finishReason?: string;
  delayMs?: number;
  /** Breaks the connection, before the headers or halfway through the body. */
  drop?: boolean | "midway";
};

type Outcome = string | ScriptedResponse | undefined;

/** A string is the reply's text. Undefined gives the default answer. */
export type Script = (request: ScriptedRequest) => Outcome | Promise<Outcome>;

export type ScriptedModelServer = {
  baseUrl: string;
  /** Every chat request so far, those with a wrong key too. */
  requests: ScriptedRequest[];
  setScript(script: Script | undefined): void;
  close(): Promise<void>;
};

/** An OpenAI-compatible server for tests. It lists one model, "scripted", and answers to any name. */
export async function startScriptedModelServer(
  options: { apiKey?: string; script?: Script } = {},
): Promise<ScriptedModelServer> {
  let { script } = options;
  const requests: ScriptedRequest[] = [];
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);

  async function respond(incoming: IncomingMessage): Promise<ScriptedResponse> {
    const route = `${incoming.method} ${incoming.url}`;
    const denial = keyDenial(incoming, options.apiKey);
    if (route === "GET /v1/models") return denial ?? { body: { object: "list", data: [{ id: "scripted" }] } };
    if (!/^POST \/v1(\/chat)?\/completions$/.test(route)) return failure(404, `No route ${route}`);
    const body = JSON.parse(await readText(incoming)) as ScriptedBody;
    const continued = route === "POST /v1/completions" && String(body.prompt).split(exampleBreak).at(-1);
    const prompt = continued || (body.messages.at(-1)?.content ?? "");
    const kind = recognisePrompt(prompt)?.kind ?? (preferenceLanguage(prompt) ? "preference" : "other");
    const request = {
      kind,
      model: body.model,
      prompt,
      body,
      headers: incoming.headers,
      index: requests.length,
    } as const;
    requests.push(request);
    const outcome = denial ?? (await script?.(request)) ?? {};
    const response = typeof outcome === "string" ? { content: outcome } : outcome;
    if (response.delayMs) await sleep(response.delayMs, undefined, { signal: closing.signal });
    return { body: defaultBody(request, response), ...response };
  }

  const server = createServer((incoming, outgoing) => {
    respond(incoming)
      .catch((error: unknown) => failure(500, `The script threw: ${String(error)}`))
      .then((response) => send(response, outgoing));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    setScript(next) {
      script = next;
    },
    close() {
      closing.abort();
      const closed = new Promise<void>((resolve) => server.close(() => resolve()));
      server.closeAllConnections();
      return closed;
    },
  };
}

/** Like some real servers, it echoes the wrong key. */
function keyDenial({ headers }: IncomingMessage, apiKey: string | undefined): ScriptedResponse | null {
  if (apiKey === undefined || headers.authorization === `Bearer ${apiKey}`) return null;
  return failure(401, `Incorrect API key provided: ${headers.authorization?.replace("Bearer ", "") ?? ""}`);
}

function failure(status: number, message: string): ScriptedResponse {
  return { status, body: { error: { message } } };
}

function send({ status = 200, headers, body, drop }: ScriptedResponse, outgoing: ServerResponse): void {
  if (drop === true) {
    outgoing.destroy();
    return;
  }
  const text = typeof body === "string" ? body : JSON.stringify(body);
  outgoing.writeHead(status, { "content-type": "application/json", ...headers });
  if (drop) outgoing.write(text.slice(0, text.length / 2), () => outgoing.destroy());
  else outgoing.end(text);
}

function defaultBody(request: ScriptedRequest, response: ScriptedResponse): unknown {
  const { status = 200, content = defaultAnswer(request), finishReason = "stop" } = response;
  if (status >= 300) return { error: { message: `Scripted failure ${status}` } };
  const [input, output] = [request.prompt, content ?? ""].map((text) => Math.ceil(text.length / 4));
  return {
    id: `chatcmpl-${request.index}`,
    object: "chat.completion",
    model: request.model,
    choices: [
      {
        index: 0,
        ...(request.body.prompt ? { text: ` ${content}` } : { message: { role: "assistant", content } }),
        finish_reason: finishReason,
      },
    ],
    usage: { prompt_tokens: input, completion_tokens: output },
  };
}

const sentences = {
  en: [
    ["Thanks for telling me.", "Oh, I see.", "Right.", "Sorry about that.", "Well, well.", "Good point."],
    ["Could we talk it over?", "I will see to it.", "That will not do.", "Let me think.", "Tomorrow, then?"],
  ],
  zh: [
    ["谢谢你告诉我。", "原来如此。", "行。", "真不好意思。", "哎呀。", "有道理。"],
    ["咱们商量一下好吗？", "我来处理。", "这可不行。", "让我想想。", "明天怎么样？"],
  ],
};

/** It depends on the model's name and the prompt alone, and never names the model: blind scoring shows it. */
function defaultAnswer({ kind, model, prompt }: ScriptedRequest): string {
  const hash = createHash("sha256").update(`${model}\n${prompt}`).digest();
  const pick = (count: number, slot = 0): number => hash.readUInt32BE(slot * 4) % count;
  switch (kind) {
    case "understanding": {
      const lastLetter = [...prompt.matchAll(/^([A-Z])\. /gm)].at(-1)?.[1] ?? "A";
      return String.fromCharCode(65 + pick(lastLetter.charCodeAt(0) - 64));
    }
    case "generation":
      return sentences[recognisePrompt(prompt)?.language ?? "en"]
        .map((choices, slot) => choices[pick(choices.length, slot)])
        .join(" ");
    case "judge":
      return `This is a scripted verdict.\nScore: ${1 + pick(5)}`;
    case "preference":
      return `This is a scripted verdict.\nBetter: ${pick(2) === 0 ? "A" : "B"}`;
    case "fit":
      return pick(2) === 0 ? "Yes" : "No";
    case "other":
      return "OK";
  }
}
