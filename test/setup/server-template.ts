import { tmpdir } from "node:os";
import type { TestProject } from "vitest/node";
import { scratchDatabase } from "../support/scratch-database";
import { findServer } from "./find-server";
import { migrateTemplate, testConfig } from "./template";

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const server = await findServer();
  if (!server) throw new Error("There is no Postgres server to test on");
  const template = await scratchDatabase(server.url);
  const tearDown = () => template.drop().finally(server.stop);
  try {
    await migrateTemplate(testConfig({ dataDir: tmpdir(), databaseUrl: template.url }));
  } catch (error) {
    await tearDown();
    throw error;
  }
  project.provide("template", { serverUrl: server.url, name: template.name });
  return tearDown;
}
