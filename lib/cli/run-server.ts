import { createOwnerLink } from "@/lib/features/accounts/create-owner-link";
import { message } from "@/lib/messages/message";
import { readConfig } from "@/lib/server/config";
import { AppError } from "@/lib/server/errors";
import { openRuntime } from "@/lib/server/open-runtime";
import { startWorker } from "@/lib/worker/start-worker";
import { serveCommands } from "./database-commands";
import { keepPreparing } from "./keep-preparing";
import { untilStopped } from "./until-stopped";
import { startWebServer, type WebOptions } from "./web-server";

export type ServeFlags = WebOptions & { worker: boolean; json?: boolean };

export async function runServer({ worker, json, ...web }: ServeFlags): Promise<void> {
  const config = readConfig();
  if (!worker && !config.databaseUrl) throw new AppError("invalid", message("errors.workerNeedsServer"));
  const stopped = untilStopped();
  console.error(
    config.databaseUrl ? "Connecting to the database…" : `Opening the database in ${config.dataDir}…`,
  );
  const closeRuntime = await openRuntime(config, "web");
  try {
    const { url, close: closeWeb } = await startWebServer(web);
    const stopWorker = worker ? await startWorker() : null;
    const stopCommands = config.databaseUrl ? null : await serveCommands(config);
    const stopPreparing = keepPreparing();
    const link = await createOwnerLink("system", {});
    const ownerLink = link && new URL(link.url, url).href;
    if (json) console.log(JSON.stringify({ url, ownerLink }));
    else {
      console.log(`\nImplicata is running at ${url}`);
      if (ownerLink) console.log(`\nOpen this one-time link to create the owner's account:\n${ownerLink}\n`);
    }
    await stopped;
    stopCommands?.();
    stopPreparing();
    await Promise.all([closeWeb(), stopWorker?.()]);
  } finally {
    await closeRuntime();
  }
}
