import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import lockfile from "proper-lockfile";
import { message } from "@/lib/messages/message";
import { AppError } from "../errors";
import { logError } from "../log";

type Holder = { pid: number; host: string; bootedAt: number };

const self = (): Holder => ({ pid: process.pid, host: hostname(), bootedAt: Date.now() / 1000 - uptime() });

function isAlive(path: string): boolean {
  try {
    const { pid, host, bootedAt }: Holder = JSON.parse(readFileSync(path, "utf8"));
    const me = self();
    return (
      pid !== me.pid && host === me.host && Math.abs(bootedAt - me.bootedAt) < 30 && process.kill(pid, 0)
    );
  } catch {
    return false;
  }
}

/**
 * PGlite lets a second process open its folder, and the two then corrupt it. The lock goes stale a
 * few seconds after a crash. The holder's record covers a process that is only suspended, and so
 * has stopped renewing the lock.
 */
export async function lockFolder(folder: string): Promise<() => Promise<void>> {
  const holderPath = join(folder, "holder.json");
  const inUse = new AppError("conflict", message("errors.folderInUse", { folder, holderPath }));
  if (isAlive(holderPath)) throw inUse;
  const release = await lockfile
    .lock(folder, {
      lockfilePath: join(folder, "lock"),
      stale: 6000,
      update: 1000,
      retries: { retries: 16, factor: 1, minTimeout: 500 },
      onCompromised: (error) => {
        logError("lost the data folder's lock", error);
        process.exit(1);
      },
    })
    .catch((error: NodeJS.ErrnoException) => Promise.reject(error.code === "ELOCKED" ? inUse : error));
  writeFileSync(holderPath, JSON.stringify(self()));
  return async () => {
    rmSync(holderPath, { force: true });
    await release();
  };
}
