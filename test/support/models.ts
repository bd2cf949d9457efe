import { randomUUID } from "node:crypto";
import { onTestFinished } from "vitest";
import {
  type Script,
  type ScriptedModelServer,
  startScriptedModelServer,
} from "@/e2e/support/scripted-model-server";
import { saveEndpoint } from "@/lib/features/endpoints/save-endpoint";
import { owner } from "./people";

type Settings = Parameters<typeof saveEndpoint>[1];
export type Model = Settings & { endpointId: string };

/** A scripted server that closes with the test. */
export async function modelServer(script?: Script, apiKey?: string): Promise<ScriptedModelServer> {
  const server = await startScriptedModelServer({ script, apiKey });
  onTestFinished(() => server.close());
  return server;
}

export async function addEndpoint(
  { baseUrl }: { baseUrl: string },
  changes: Partial<Settings> = {},
): Promise<Model> {
  const settings = { name: `Model ${randomUUID()}`, model: "scripted", baseUrl, ...changes };
  return { ...settings, ...(await saveEndpoint(await owner(), settings)) };
}

/** A server error that the server says is not worth another try, so that no test waits for one. */
export const serverError = { status: 500, headers: { "x-should-retry": "false" } };
