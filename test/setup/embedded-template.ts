import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { migrateTemplate, testConfig } from "./template";

export default async function setup(project: TestProject): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "implicata-test-"));
  // Not in a tear-down, which runs while the workers still have their copies open.
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const folder = join(scratch, "template");
  await migrateTemplate(testConfig({ dataDir: folder, databaseUrl: null }));
  project.provide("template", { folder });
}
