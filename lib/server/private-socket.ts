import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A path to listen on that only this account can reach. A data folder's own path may be too long for a socket. */
export function privateSocket(): { path: string; remove: () => void } {
  const folder = mkdtempSync(join(tmpdir(), "implicata-"));
  return {
    path: process.platform === "win32" ? `\\\\.\\pipe\\implicata-${randomUUID()}` : join(folder, "socket"),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
