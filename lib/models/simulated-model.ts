import type { endpointKinds } from "@/lib/domain/endpoint";
import { seededRandom } from "@/lib/stats/random";
import type { ChatModel } from "./chat-model";
import { recognisePrompt } from "./prompts/prompt-kind";
import { requestBody } from "./request-body";
import { latentQuality } from "./simulated/latent-quality";
import { parts, type Skill } from "./simulated/parts";

type Listing = { model: string; name: string; kind: (typeof endpointKinds)[number]; family: string };

/** One system of each kind. Only the closed one is of the judge's family. */
export const simulatedModels: Listing[] = [
  { model: "simulated-small", name: "Simulated small model", kind: "base", family: "simulated open" },
  { model: "simulated-large", name: "Simulated large model", kind: "instruct", family: "simulated open" },
  { model: "simulated-closed", name: "Simulated closed model", kind: "closed", family: "simulated closed" },
  { model: "simulated-judge", name: "Simulated judge", kind: "closed", family: "simulated closed" },
];

const large: Skill = { understands: 0.9, speaksWell: 0.8, isFooled: 0.35 };
const skills = new Map<string, Skill>([
  ["simulated-small", { understands: 0.7, speaksWell: 0.3, isFooled: 0.5 }],
  ["simulated-closed", { understands: 0.94, speaksWell: 0.88, isFooled: 0.3 }],
]);

/** The made-up true quality of a reply, from 1 to 5 and not rounded, around which simulated raters score. */
export const simulatedQuality: (reply: string, criterion: string) => number = latentQuality;

/**
 * A stand-in for the demo project. It acts out results that were chosen in advance, so nothing it
 * produces is evidence about any model. The same request always gets the same reply.
 */
export function simulatedModel(model: string): ChatModel {
  const skill = skills.get(model) ?? large;
  return async (request, signal) => {
    signal?.throwIfAborted();
    const prompt = request.messages.at(-1)?.content ?? "";
    const recognised = recognisePrompt(prompt);
    const { temperature, seed = 0 } = request.decoding;
    const random = seededRandom(`${model}\n${temperature > 0 ? seed : 0}\n${prompt}`);
    const text = recognised
      ? parts[recognised.kind]({ prompt, language: recognised.language, skill, random })
      : "This is a simulated model.";
    return {
      ok: true,
      reply: {
        status: "complete",
        text,
        thinking: null,
        finishReason: "stop",
        inputTokens: null,
        outputTokens: null,
        milliseconds: 0,
        sent: JSON.stringify(requestBody({ model, server: "other" }, request, new Set())),
        received: JSON.stringify({ simulated: true, content: text }),
      },
    };
  };
}
