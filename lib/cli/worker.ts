import { writeFile } from "node:fs/promises";
import type { Command } from "commander";
import { message } from "@/lib/messages/message";
import { readConfig } from "@/lib/server/config";
import { AppError } from "@/lib/server/errors";
import { untilStopped } from "./until-stopped";

export function addWorker(program: Command): void {
  program
    .command("worker")
    .description("run models for the database at DATABASE_URL; start as many as you need")
    .option(
      "--heartbeat <file>",
      "write the time to this file while it reaches the database, for health checks",
    )
    .option("--json", "say as JSON when it is ready")
    .action(async ({ json, heartbeat }: { json?: boolean; heartbeat?: string }) => {
      const config = readConfig();
      if (!config.databaseUrl) throw new AppError("invalid", message("errors.workerNeedsServer"));
      const { openRuntime } = await import("@/lib/server/open-runtime");
      const { startWorker } = await import("@/lib/worker/start-worker");
      const stopped = untilStopped();
      const closeRuntime = await openRuntime(config);
      const stopWorker = await startWorker(
        heartbeat ? () => writeFile(heartbeat, new Date().toISOString()) : undefined,
      );
      console.log(json ? JSON.stringify({ ready: true }) : "The worker is running.");
      await stopped;
      await stopWorker();
      await closeRuntime();
    });
}
