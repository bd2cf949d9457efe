import { migrationsOf } from "@/lib/server/config";
import { appliedMigrations, migrationsIn } from "@/lib/server/database/migrate";
import { runtime } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

/** False once another release has migrated the database under this process. */
export const isReady = defineUseCase({
  permission: "public",
  input: noInput,
  async run(): Promise<boolean> {
    const { pool, config } = runtime();
    return (await appliedMigrations(pool)).join() === migrationsIn(migrationsOf(config)).join();
  },
});
