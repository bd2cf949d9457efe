import { tmpdir } from "node:os";
import type { TestProject } from "vitest/node";
import { scratchDatabase } from "../support/scratch-database";
import { postgresBinaries } from "./postgres-binaries.js";
import { migrateTemplate, testConfig } from "./template";
import { startCluster } from "./throwaway-cluster";

export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const given = process.env.TEST_DATABASE_URL;
  const server = given ? { url: given, stop() {} } : await startCluster(postgresBinaries() ?? "");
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
