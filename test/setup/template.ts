import type { Config } from "@/lib/server/config";
import { buildCli, root } from "@/scripts/steps.js";

declare module "vitest" {
  interface ProvidedContext {
    /** A migrated database for tests to copy. */
    template: { folder: string } | { serverUrl: string; name: string };
  }
}

export function testConfig(place: Pick<Config, "dataDir" | "databaseUrl">): Config {
  return { root, secret: "a secret that is only ever used in tests", publicUrl: null, oidc: null, ...place };
}

export async function migrateTemplate(config: Config): Promise<void> {
  // Threads load from dist/, and the runtime cannot be imported before Prisma's client is generated.
  await buildCli();
  const { openRuntime } = await import("@/lib/server/open-runtime");
  const close = await openRuntime(config);
  await close();
}
