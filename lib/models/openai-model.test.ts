import { getEventListeners } from "node:events";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import {
  type ScriptedModelServer,
  type ScriptedResponse,
  startScriptedModelServer,
} from "@/e2e/support/scripted-model-server";
import { render } from "@/lib/messages/render";
import { pair } from "@/test/support/pairs";
import type { ChatFailure, ChatReply, ChatRequest, ChatResult } from "./chat-model";
import { type OpenaiModelOptions, openaiModel } from "./openai-model";
import { likeliestChoice, understandingRequest } from "./prompts/understanding";

const apiKey = "sk-test-0123456789/abcdef";
const request: ChatRequest = {
  messages: [{ role: "user", content: "Hello" }],
  decoding: { maxTokens: 150, temperature: 0.7, topP: 0.9, seed: 7 },
};

let server: ScriptedModelServer;
beforeEach(async () => {
  server = await startScriptedModelServer({ apiKey });
});
afterEach(async () => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  await server.close();
});

const model = (options: Partial<OpenaiModelOptions> = {}) =>
  openaiModel({ baseUrl: server.baseUrl, model: "tiny", apiKey, ...options });

function answered(response: ScriptedResponse | string, options?: Partial<OpenaiModelOptions>) {
  server.setScript(() => response);
  return model(options)(request);
}

function replyOf(result: ChatResult): ChatReply {
  if (!result.ok) throw new Error(render(result.failure.problem));
  return result.reply;
}

function failureOf(result: ChatResult): ChatFailure & { text: string } {
  if (result.ok) throw new Error(`Expected a failure, but got ${result.reply.received}`);
  return { ...result.failure, text: render(result.failure.problem) };
}

const error = (status: number, message: string, code?: string) => ({
  status,
  body: { error: { message, code } },
});
const said = (message: object) => ({ body: { choices: [{ message, finish_reason: "stop" }] } });

describe("replies", () => {
  test("a reply keeps its text, its tokens, and both bodies as they went", async () => {
    const reply = replyOf(await answered(" 你好 "));
    expect(reply).toMatchObject({ status: "complete", text: "你好", inputTokens: 2, outputTokens: 1 });
    expect(JSON.parse(reply.sent)).toEqual(server.requests[0]?.body);
    expect(JSON.parse(reply.sent)).toMatchObject({ max_tokens: 150, temperature: 0.7, top_p: 0.9, seed: 7 });
    expect(JSON.parse(reply.received).choices[0].message.content).toBe(" 你好 ");
  });

  test.each<[string, ScriptedResponse, Partial<ChatReply>]>([
    [
      "a cut-off reply is kept and marked",
      { content: "Wel", finishReason: "length" },
      { status: "cutOff", text: "Wel" },
    ],
    ["null content is empty", { content: null }, { status: "empty", text: "" }],
    ["blank content is empty", { content: " \n" }, { status: "empty" }],
    ["no choices is empty", { body: { id: "x" } }, { status: "empty" }],
    ["no usage is unknown, not zero", said({ content: "Hi" }), { inputTokens: null, outputTokens: null }],
    [
      "a refusal is refused",
      said({ content: null, refusal: "I can't." }),
      { status: "refused", text: "I can't." },
    ],
    ["a filtered reply is refused", { content: "So", finishReason: "content_filter" }, { status: "refused" }],
    [
      "DashScope's inspection refuses one item",
      error(400, "Bad input", "DataInspectionFailed"),
      { status: "refused" },
    ],
    ["Azure's filter refuses one item", error(400, "Filtered", "content_filter"), { status: "refused" }],
    ["reasoning is kept apart", said({ content: "Hi", reasoning: "Hm" }), { text: "Hi", thinking: "Hm" }],
    ["reasoning_content is kept apart", said({ content: "Hi", reasoning_content: "Hm" }), { thinking: "Hm" }],
    ["think tags are kept apart", { content: "<think>Hm</think>\nHi" }, { text: "Hi", thinking: "Hm" }],
    [
      "thinking opened by the template is kept apart",
      { content: "Hm</think>Hi" },
      { text: "Hi", thinking: "Hm" },
    ],
    [
      "thinking that never ends is no reply",
      { content: "<think>Score: 5", finishReason: "length" },
      { status: "cutOff", text: "", thinking: "Score: 5" },
    ],
    [
      "thinking parts are kept apart",
      said({
        content: [
          { type: "thinking", thinking: [{ type: "text", text: "Hm" }] },
          { type: "text", text: "Hi" },
        ],
      }),
      { text: "Hi", thinking: "Hm" },
    ],
    [
      "characters that Postgres cannot store are replaced",
      said({ content: "a\0\ud800", reasoning: "\0" }),
      { text: "a\uFFFD\uFFFD", thinking: "\uFFFD" },
    ],
  ])("%s", async (_rule, response, expected) => {
    expect(replyOf(await answered(response))).toMatchObject(expected);
  });
});

describe("failures", () => {
  const page = "<!doctype html><title>Welcome</title><p>Sign in";
  const dashScope = "You exceeded your current quota. See https://help.aliyun.com/zh/model-studio/error-code";

  test.each<[string, ScriptedResponse, string, RegExp]>([
    ["408", { status: 408 }, "passing", /HTTP 408/],
    ["409", { status: 409 }, "passing", /HTTP 409/],
    ["429", { status: 429 }, "passing", /limiting the rate/],
    ["a proxy's error page", { status: 502, body: page }, "passing", /HTTP 502.*It said: Welcome$/],
    ["an error with no body", { status: 500, body: "" }, "passing", /happening\.$/],
    ["a dropped connection", { drop: true }, "passing", /broke/],
    ["a body that breaks off", { drop: "midway" }, "passing", /broke/],
    ["half a JSON body", { body: '{"choices": [' }, "passing", /broke/],
    [
      "an error under status 200",
      { body: { error: { code: 429, message: "Slow" } } },
      "passing",
      /rate.*Slow/,
    ],
    ["a reply that ends in an error", { content: "Wel", finishReason: "error" }, "passing", /had an error/],
    ["a 400 marked for retry", { status: 400, headers: { "x-should-retry": "true" } }, "passing", /HTTP 400/],
    [
      "a 500 marked as final",
      { status: 500, headers: { "x-should-retry": "false" } },
      "rejected",
      /HTTP 500/,
    ],
    ["OpenAI's spent quota", error(429, "Pay up", "insufficient_quota"), "fatal", /no credit/],
    ["DashScope's token limit", error(429, dashScope, "insufficient_quota"), "passing", /limiting the rate/],
    ["402", { status: 402 }, "fatal", /no credit/],
    ["403", { status: 403 }, "fatal", /refused access to the model “tiny”/],
    ["404", { status: 404 }, "fatal", /no model “tiny”/],
    ["an unknown model under 400", error(400, "Model Not Exist"), "fatal", /no model “tiny”/],
    ["a web page", { body: page, headers: { "content-type": "text/html" } }, "fatal", /not as a chat API/],
    ["plain text", { body: "Ollama is running" }, "fatal", /ends in \/v1.*Ollama is running/],
    ["vLLM's flat error", { status: 400, body: { message: "Too long" } }, "rejected", /It said: Too long$/],
    ["an endless body", { body: "x".repeat(9_000_000) }, "rejected", /limit of 8 MB/],
  ])("%s is classed and explained after one try", async (_name, response, kind, text) => {
    expect(failureOf(await answered(response))).toMatchObject({ kind, text: expect.stringMatching(text) });
    expect(server.requests).toHaveLength(1);
  });

  test.each<[Record<string, string>, number | undefined]>([
    [{ "retry-after": "2" }, 2000],
    [{ "retry-after": "2", "retry-after-ms": "1500" }, 1500],
    [{ "retry-after": "Wed, 21 Oct 2015 07:28:00 GMT" }, 0],
    [{ "retry-after": "soon" }, undefined],
  ])("the headers %j ask for a wait of %j ms", async (headers, ms) => {
    expect(failureOf(await answered({ status: 429, headers })).retryAfterMs).toBe(ms);
  });

  test("a stopped server is unreachable, and named", async () => {
    await server.close();
    const { kind, text } = failureOf(await model()(request));
    expect(kind).toBe("unreachable");
    expect(text).toContain(`${server.baseUrl} (ECONNREFUSED)`);
  });

  test("https to a plain server is explained", async () => {
    const failure = failureOf(await model({ baseUrl: server.baseUrl.replace("http", "https") })(request));
    expect(failure).toMatchObject({ kind: "fatal", problem: { key: "models.insecure" } });
  });

  test("a server that never answers times out", async () => {
    const failure = failureOf(await answered({ delayMs: 600_000 }, { timeoutMs: 50 }));
    expect(failure).toMatchObject({ kind: "passing", problem: { key: "models.timedOut" } });
  });

  test("a cancelled call throws its reason, and a finished one leaves no listener", async () => {
    const controller = new AbortController();
    await model()(request, controller.signal);
    expect(getEventListeners(controller.signal, "abort")).toEqual([]);
    server.setScript(() => {
      controller.abort(new Error("Cancelled"));
      return { delayMs: 600_000 };
    });
    await expect(model()(request, controller.signal)).rejects.toThrow("Cancelled");
  });

  test("a server's words are cut short and can be stored", async () => {
    const { text } = failureOf(await answered(error(400, `\0${"😀".repeat(5000)}`)));
    expect(text.length).toBeLessThan(500);
    expect(text.isWellFormed() && !text.includes("\0")).toBe(true);
  });
});

describe("keys", () => {
  test("a wrong key is named as the cause and never repeated", async () => {
    const failure = failureOf(await model({ apiKey: "sk-wrong" })(request));
    expect(failure).toMatchObject({ kind: "fatal", problem: { key: "models.keyWrong" } });
    expect(failure.text).toContain("provided: [key]");
    expect(JSON.stringify(failure)).not.toContain("sk-wrong");
  });

  test("an echoed key survives neither the cut of a long error nor a stored reply", async () => {
    expect(failureOf(await answered(error(400, `${"x".repeat(285)}${apiKey}`))).text).not.toContain(
      "sk-test",
    );
    expect(JSON.stringify(await answered(`Your key is ${apiKey}`))).not.toContain("sk-test");
  });

  test("nothing comes from the environment", async () => {
    for (const name of ["API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"])
      vi.stubEnv(`OPENAI_${name}`, "operator");
    vi.stubEnv("OPENAI_BASE_URL", `${server.baseUrl}/elsewhere`);
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "X-Team: operator\nAuthorization: Bearer operator");
    vi.stubEnv("OPENAI_LOG", "debug");
    const log = vi.spyOn(console, "debug");
    expect(failureOf(await model({ apiKey: null })(request)).problem.key).toBe("models.keyMissing");
    expect(server.requests[0]?.headers.authorization).toBeUndefined();
    expect(JSON.stringify(server.requests)).not.toContain("operator");
    expect(log).not.toHaveBeenCalled();
  });

  test("a redirect is not followed", async () => {
    const location = `${server.baseUrl}/chat/completions`;
    const failure = failureOf(await answered({ status: 307, headers: { location } }));
    expect(failure).toMatchObject({ kind: "fatal", problem: { key: "models.redirected" } });
    expect(server.requests).toHaveLength(1);
  });
});

describe("reasoning models", () => {
  test("unsupported settings are left out, once and for all, and the record shows what went", async () => {
    server.setScript(({ body }) => {
      const name = ["max_tokens", "temperature", "top_p", "seed"].find((setting) => setting in body);
      return name && error(400, `Unsupported parameter: '${name}' is not supported with this model.`);
    });
    const reasoner = model();
    for (const result of await Promise.all([reasoner(request), reasoner(request)])) {
      const sent = JSON.parse(replyOf(result).sent);
      expect(sent).toEqual({ model: "tiny", messages: request.messages, max_completion_tokens: 150 });
    }
    const before = server.requests.length;
    await reasoner(request);
    expect(server.requests).toHaveLength(before + 1);
  });

  test("thinking is switched off where the server demands it", async () => {
    const demand = error(400, "parameter.enable_thinking must be set to false for non-streaming calls");
    server.setScript(({ body }) => (body.enable_thinking === false ? "Hi" : demand));
    expect(replyOf(await model()(request)).text).toBe("Hi");
  });

  test("a setting that is only out of range is reported, not dropped", async () => {
    expect(failureOf(await answered(error(400, "temperature must be at most 0.5"))).kind).toBe("rejected");
    expect(server.requests).toHaveLength(1);
  });

  test("a server that objects whatever is sent is not asked for ever", async () => {
    expect(failureOf(await answered(error(400, "Unsupported parameter: seed"))).kind).toBe("rejected");
    expect(server.requests).toHaveLength(2);
  });
});

describe("JSON by schema", () => {
  test.each([
    ["OpenAI", [], "json_schema"],
    ["DeepSeek", ["json_schema"], "json_object"],
    ["a server with neither", ["json_schema", "json_object"], undefined],
  ])(
    "%s gets the strictest form that it takes, and is not asked for another again",
    async (_name, refused, form) => {
      server.setScript(({ body }) =>
        refused.includes(body.response_format?.type)
          ? error(400, "This response_format type is unavailable now")
          : "{}",
      );
      const chat = model();
      for (const _ of [1, 2])
        expect(replyOf(await chat({ ...request, schema: { type: "object" } })).text).toBe("{}");
      expect(server.requests.map(({ body }) => body.response_format?.type)).toEqual([...refused, form, form]);
    },
  );
});

describe("what a backend can do", () => {
  test.each([
    ["openai", 20],
    ["dashscope", 5],
  ])(
    "%s is asked for the %i likeliest tokens, and a server that lists none is asked without",
    async (kind, top) => {
      server.setScript(({ body }) => (body.logprobs ? error(400, "logprobs are not supported") : "B"));
      expect(replyOf(await model({ server: kind })({ ...request, probabilities: true })).text).toBe("B");
      expect(server.requests.map(({ body }) => body.top_logprobs)).toEqual([top, undefined]);
    },
  );

  const decoded = (decoding) => ({ ...request, decoding: { ...request.decoding, ...decoding } });

  test("vLLM is sent beams and banned words", async () => {
    await model({ server: "vllm" })(decoded({ beams: 4 }));
    await model({ server: "vllm" })(decoded({ bannedWords: ["sorry"] }));
    expect(server.requests.map(({ body }) => body)).toMatchObject([
      { use_beam_search: true, n: 4 },
      { bad_words: ["sorry"] },
    ]);
  });

  test.each([
    [{ server: "ollama" }, { beams: 4 }, "beam search"],
    [{ server: "vllm" }, { requiredWords: ["please"] }, "required words"],
    [{ server: "vllm" }, { beams: 2, bannedWords: ["no"] }, "together"],
    [{ server: "vllm", kind: "base" }, { bannedWords: ["no"] }, "banned words"],
    [{ server: "deepseek", kind: "base" }, {}, "completions route"],
  ])("%j refuses %j, and sends nothing", async (backend, decoding, why) => {
    expect(failureOf(await model(backend)(decoded(decoding)))).toMatchObject({
      kind: "fatal",
      text: expect.stringContaining(why),
    });
    expect(server.requests).toEqual([]);
  });

  test("a base model continues worked examples that favour no letter, and its probabilities are read", async () => {
    const asked = { ...pair(1), language: "en" };
    const logprobs = {
      tokens: [" A"],
      token_logprobs: [-1],
      top_logprobs: [{ " A": -1, " C": -1.2, C: -1.3 }],
    };
    server.setScript(() => ({ body: { choices: [{ text: " A", finish_reason: "stop", logprobs }] } }));
    const reply = replyOf(
      await model({ kind: "base", server: "vllm" })({
        ...understandingRequest(asked, 0),
        probabilities: true,
      }),
    );
    const { body } = server.requests[0];
    expect(body).toMatchObject({
      stop: ["\n###"],
      logprobs: 20,
      prompt: expect.stringMatching(/Office 1 is cold[^#]*Answer:$/),
    });
    expect([...body.prompt.matchAll(/Answer: (\w)/g)].map(([, letter]) => letter).sort()).toEqual([
      ..."ABCD",
    ]);
    expect([reply.text, likeliestChoice(reply, asked.options, 0)]).toEqual(["A", 2]);
  });
});
