import { z } from "zod";
import { endpointSettings } from "@/lib/domain/endpoint";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { encrypt } from "@/lib/server/encryption";
import { found, invalidField } from "@/lib/server/errors";
import type { Prisma } from "@/lib/server/generated/client";
import { type Db, transaction } from "@/lib/server/runtime";
import { onNameTaken } from "@/lib/server/unique";
import { defineUseCase } from "@/lib/server/use-case";
import { keyFor } from "./stored-key";

const usedBy = [
  "choseIn",
  "attacksMade",
  "attacksMet",
  "conversed",
  "playedUser",
  "judgedConversations",
  "playedGood",
  "playedEvil",
  "judgedSpeeches",
] satisfies (keyof Prisma.EndpointWhereInput)[];

async function hasResults(tx: Db, endpointId: string): Promise<boolean> {
  const answered = { some: { sent: { not: null } } };
  const OR = [
    { runs: { some: { OR: [{ status: "running" as const }, { outputs: answered }] } } },
    { judgedRuns: { some: { OR: [{ status: "running" as const }, { judgeCalls: answered }] } } },
    { trials: { some: { OR: [{ status: "running" as const }, { calls: answered }] } } },
    { rounds: { some: { attempts: answered } } },
    ...usedBy.map((relation) => ({ [relation]: { some: {} } })),
  ];
  return (await tx.endpoint.count({ where: { id: endpointId, OR } })) > 0;
}

export const saveEndpoint = defineUseCase({
  permission: "owner",
  input: endpointSettings.extend({ endpointId: z.uuid().optional() }),
  run: ({ user }, { endpointId, apiKey, ...settings }): Promise<{ endpointId: string }> =>
    transaction(async (tx) => {
      const before = endpointId
        ? found(await tx.endpoint.findUnique({ where: { id: endpointId, simulated: false } }))
        : null;
      // Results are labelled by their endpoint, so two models under one would be pooled as one system.
      if (before && before.model !== settings.model && (await hasResults(tx, before.id))) {
        throw invalidField("model", message("errors.modelIsFixed", { model: before.model }));
      }
      if (
        before &&
        (before.kind === "base") !== (settings.kind === "base") &&
        (await hasResults(tx, before.id))
      ) {
        throw invalidField("kind", message("endpoints.kindIsFixed"));
      }
      const key = keyFor(settings.baseUrl, apiKey, before);
      const data = { ...settings, encryptedKey: key === null ? null : encrypt(key), nextCallAt: new Date() };
      const { id } = await (before
        ? tx.endpoint.update({ where: { id: before.id }, data })
        : tx.endpoint.create({ data })
      ).catch(onNameTaken(settings.name));
      const details = { endpointId: id, ...settings, keyChanged: apiKey !== undefined };
      await audit(tx, { action: "endpoint.saved", actorId: user.id, details });
      return { endpointId: id };
    }),
});
