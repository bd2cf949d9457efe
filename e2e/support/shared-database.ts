import { findServer } from "../../test/setup/find-server";
import { scratchDatabase } from "../../test/support/scratch-database";

export type SharedDatabase = { url: string; close: () => Promise<void> };

/** An empty database on a Postgres server, which is much quicker than the embedded one. Null where there is no server. */
export async function openSharedDatabase(): Promise<SharedDatabase | null> {
  const server = await findServer();
  if (!server) return null;
  const { url, drop } = await scratchDatabase(server.url);
  return { url, close: () => drop().finally(server.stop) };
}
