import { cpSync, mkdtempSync } from "node:fs";
import { dirname, join } from "node:path";
import { openRuntime } from "@/lib/server/open-runtime";
import { testConfig } from "./template";

let opened: Promise<unknown> | undefined;

/** PGlite takes seconds to start and to warm up, so a worker opens one and keeps it until it is ended. */
export async function openEmbeddedCopy(template: string): Promise<void> {
  if (!opened) {
    const dataDir = mkdtempSync(join(dirname(template), "copy-"));
    cpSync(template, dataDir, { recursive: true });
    // It is never closed, so its socket goes where the run's files are swept up.
    process.env.TMPDIR = dirname(template);
    opened = openRuntime(testConfig({ dataDir, databaseUrl: null }));
  }
  await opened;
}
