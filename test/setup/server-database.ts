import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, inject } from "vitest";
import { openRuntime } from "@/lib/server/open-runtime";
import { scratchDatabase } from "../support/scratch-database";
import { guardTransactions } from "./guard-transactions";
import { testConfig } from "./template";

// Every test file starts on an empty installation. Its tests keep apart by each making a project.
beforeAll(async () => {
  const { serverUrl, name } = inject("template");
  const { url: databaseUrl, drop } = await scratchDatabase(serverUrl, name);
  const dataDir = mkdtempSync(join(tmpdir(), "implicata-test-"));
  const close = await openRuntime(testConfig({ dataDir, databaseUrl }));
  guardTransactions();
  return async () => {
    await close();
    await drop();
    rmSync(dataDir, { recursive: true, force: true });
  };
});
