import { once } from "node:events";
import { mkdir, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { render } from "@/lib/messages/render";
import { end, writeBigramModel } from "@/test/support/bigram-model";
import { pair } from "@/test/support/pairs";
import { likeliestChoice, understandingRequest } from "../prompts/understanding";
import { openingToken, tokensIn } from "../reply-tokens";
import { inProcessModel } from "./in-process-model";
import { isInstalled, modelsFolder } from "./llama-library";

const missing = !isInstalled() && !process.env.CI;
if (missing)
  console.warn("Skipped the in-process model's tests. Run `bin/implicata models install` for them.");

/** It says "Hi". The letters are far down its list, behind more than twenty other tokens, and C leads them. */
const others = Object.fromEntries([..."abcdefghjklmnopqrstuvwxyz"].map((letter) => [letter, 8]));
const first = { ...others, H: 12, A: 1, B: 2, C: 3, D: 0.5 };
const logits = { ":": first, H: { i: 30 }, i: { [end]: 30, ".": 15 }, ".": { "\n": 30 } };

describe.skipIf(missing)("a model with no server", () => {
  let folder: string;
  let size: number;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "implicata-gguf-"));
    await mkdir(join(folder, "one"));
    ({ size } = await writeBigramModel(join(folder, "one", "bigram.gguf"), logits));
    await writeBigramModel(join(folder, "base.gguf"), logits, { template: false });
    await writeFile(join(folder, "broken.gguf"), "not a model");
    return () => rm(folder, { recursive: true });
  });

  const model = (name = "one", kind = "instruct") =>
    inProcessModel({ model: join(folder, name), server: "inprocess", kind });
  const ask = (content = "Hello", decoding = {}) => ({
    messages: [{ role: "user", content }],
    decoding: { maxTokens: 20, temperature: 0, ...decoding },
  });

  test("it answers from a folder, many calls at once, and marks a reply that is cut off", async () => {
    const results = await Promise.all(Array.from({ length: 9 }, (_, n) => model()(ask(`Call ${n}`))));
    for (const { reply } of results)
      expect(reply).toMatchObject({ status: "complete", text: "Hi", outputTokens: 2 });
    expect((await model()(ask("Hello", { maxTokens: 1 }))).reply).toMatchObject({
      status: "cutOff",
      text: "H",
    });
  });

  test("every option's likelihood is exact, however unlikely", async () => {
    const asked = pair(1);
    const { reply } = await model()({ ...understandingRequest(asked, 0), probabilities: true });
    const listed = tokensIn(openingToken(reply).alternatives);
    const named = Object.values(first);
    const total = named.reduce((sum, logit) => sum + Math.exp(logit), size - named.length);
    for (const letter of "ABCD")
      expect(listed.find(({ text }) => text === letter).logprob).toBeCloseTo(
        first[letter] - Math.log(total),
        3,
      );
    expect(likeliestChoice(reply, asked.options, 0)).toBe(2);
  });

  test("a seed fixes a sample, and top-p narrows it", async () => {
    const draw = async (seed, topP) =>
      (await model()(ask("Hello", { temperature: 2, seed, topP }))).reply.text;
    const seeds = [1, 2, 3, 4, 5, 6];
    const wide = await Promise.all(seeds.map((seed) => draw(seed, 1)));
    expect(new Set(wide).size).toBeGreaterThan(2);
    expect(await Promise.all(seeds.map((seed) => draw(seed, 1)))).toEqual(wide);
    expect(new Set(await Promise.all(seeds.map((seed) => draw(seed, 0.01))))).toEqual(new Set(["Hi"]));
  });

  test("text that spells a control token stays text", async () => {
    const [plain, spelt] = [await model()(ask("abcd")), await model()(ask(end))];
    expect(spelt.reply.inputTokens).toBe(plain.reply.inputTokens);
  });

  test("a judge is held to its verdict's form", async () => {
    const verdict = { label: "Score: ", choices: ["1", "2"] };
    const { reply } = await model()({ ...ask("Judge", { maxTokens: 1024 }), verdict });
    expect(reply.text).toMatch(/^Hi\.\nScore: [12]$/);
  });

  test("a model with no chat template runs as a base model, and says so otherwise", async () => {
    expect((await model("base.gguf", "base")(understandingRequest(pair(1), 0))).reply.text).toBe("Hi");
    expect(render((await model("base.gguf")(ask())).failure.problem)).toContain("Set its kind to Base");
  });

  test.each([
    ["nowhere", ask(), "fatal", "There is nothing at"],
    [".", ask(), "fatal", "several models: base.gguf, broken.gguf"],
    ["broken.gguf", ask(), "fatal", "could not be loaded"],
    ["one", ask("x".repeat(5000)), "rejected", "context holds"],
    ["one", ask("Hello", { beams: 2 }), "fatal", "beam search"],
  ])("%s fails with the cause (%#)", async (name, request, kind, why) => {
    const { failure } = await model(name)(request);
    expect([failure.kind, render(failure.problem)]).toEqual([kind, expect.stringContaining(why)]);
  });

  test("a model on the hub is downloaded, and one that is not there is explained", async () => {
    const weights = await readFile(join(folder, "one", "bigram.gguf"));
    const hub = createServer(({ url }, response) => {
      const known = url.startsWith("/lab/tiny/resolve/main/bigram.gguf");
      response
        .writeHead(known ? 200 : 404, { "content-length": known ? weights.length : 0 })
        .end(known ? weights : "");
    }).listen(0, "127.0.0.1");
    await once(hub, "listening");
    await symlink(join(modelsFolder(), "node_modules"), join(folder, "node_modules"));
    vi.stubEnv("MODEL_ENDPOINT", `http://127.0.0.1:${hub.address().port}/`);
    vi.stubEnv("IMPLICATA_MODELS_DIR", folder);
    onTestFinished(() => {
      vi.unstubAllEnvs();
      hub.close();
    });
    const fromHub = (name) => inProcessModel({ model: `hf:lab/tiny/${name}`, server: "inprocess" })(ask());
    expect((await fromHub("bigram.gguf")).reply.text).toBe("Hi");
    expect(render((await fromHub("other.gguf")).failure.problem)).toContain("could not be downloaded");
  });
});
