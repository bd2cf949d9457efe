import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { startScriptedModelServer } from "@/e2e/support/scripted-model-server";
import { findLocalServers } from "./find-local-servers";

async function serve(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}

test("a model server is found among stopped, silent and unrelated ones", async () => {
  const running = await startScriptedModelServer();
  onTestFinished(() => running.close());
  const stopped = await startScriptedModelServer();
  const candidates = [
    { server: "stopped", baseUrl: stopped.baseUrl },
    { server: "silent", baseUrl: await serve(() => {}) },
    { server: "website", baseUrl: await serve((_, response) => response.end("<html>")) },
    { server: "running", baseUrl: running.baseUrl },
  ];
  await stopped.close();
  expect(await findLocalServers(candidates)).toEqual([{ ...candidates[3], models: ["scripted"] }]);
});

test("an Ollama with no model pulled yet is still found", async () => {
  const baseUrl = await serve((_, response) => response.end('{"object":"list","data":null}'));
  expect(await findLocalServers([{ server: "Ollama", baseUrl }])).toEqual([
    { server: "Ollama", baseUrl, models: [] },
  ]);
});
