import type { Endpoint } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type EndpointRow = Pick<
  Endpoint,
  | "id"
  | "name"
  | "baseUrl"
  | "model"
  | "family"
  | "kind"
  | "concurrency"
  | "requestsPerMinute"
  | "tokensPerMinute"
  | "server"
  | "inputPrice"
  | "outputPrice"
> & { hasKey: boolean };

export const listEndpoints = defineUseCase({
  permission: "manager",
  input: noInput,
  async run(): Promise<EndpointRow[]> {
    const endpoints = await db().endpoint.findMany({
      where: { simulated: false },
      omit: { nextCallAt: true, simulated: true, createdAt: true },
      orderBy: { name: "asc" },
    });
    return endpoints.map(({ encryptedKey, ...endpoint }) => ({ ...endpoint, hasKey: encryptedKey !== null }));
  },
});
