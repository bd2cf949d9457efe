import { randomBytes, randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Config } from "./config";

/**
 * The secret behind sessions and stored API keys. Unless the environment gives one, it is made at
 * the first start and kept outside the database, so that a dump alone reveals no key.
 */
export function loadSecret({ secret, dataDir }: Config): string {
  if (secret) return secret;
  const path = join(dataDir, "secret");
  if (!existsSync(path)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // Linking is atomic and fails if the name is taken, so processes that start together agree.
    const draft = `${path}.${randomUUID()}`;
    writeFileSync(draft, randomBytes(32).toString("base64url"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, path);
    } catch (error) {
      if (!existsSync(path)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  return readFileSync(path, "utf8").trim();
}
