import { findLocalServers } from "@/lib/models/find-local-servers";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type LocalModel = { server: string; baseUrl: string; model: string };

/** Looks at Ollama's and llama.cpp's usual ports on this machine, and only when asked. */
export const findLocalModels = defineUseCase({
  permission: "owner",
  input: noInput,
  run: async (): Promise<{ models: LocalModel[] }> => ({
    models: (await findLocalServers()).flatMap(({ models, ...server }) =>
      models.map((model) => ({ ...server, model })),
    ),
  }),
});
