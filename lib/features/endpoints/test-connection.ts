import { z } from "zod";
import { connection } from "@/lib/domain/endpoint";
import { modelFor } from "@/lib/models/model-for";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { keyFor } from "./stored-key";

export type ConnectionTest = { reply: string; milliseconds: number };

/** One real chat call with what the form holds, saved or not: a model list proves neither key nor model. */
export const testConnection = defineUseCase({
  permission: "owner",
  input: connection.extend({ endpointId: z.uuid().optional() }),
  async run(_, { endpointId, apiKey, ...target }): Promise<ConnectionTest> {
    const stored = endpointId
      ? found(await db().endpoint.findUnique({ where: { id: endpointId, simulated: false } }))
      : null;
    const chat = modelFor({
      ...target,
      apiKey: keyFor(target.baseUrl, apiKey, stored),
      timeoutMs: 60_000,
    });
    const result = await chat({
      messages: [{ role: "user", content: "Say hello in one word." }],
      decoding: { maxTokens: 16, temperature: 0 },
    });
    if (!result.ok) throw new AppError("unavailable", result.failure.problem);
    return { reply: result.reply.text.slice(0, 200), milliseconds: Math.round(result.reply.milliseconds) };
  },
});
