import { postgresBinaries } from "./postgres-binaries.js";
import { startCluster } from "./throwaway-cluster";

/** The Postgres server that the tests were given, or else a throwaway one, or else none. */
export async function findServer(): Promise<{ url: string; stop: () => void } | null> {
  const url = process.env.TEST_DATABASE_URL;
  if (url) return { url, stop() {} };
  const binaries = postgresBinaries();
  return binaries ? startCluster(binaries) : null;
}
