import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import type { Config } from "../config";
import { logError } from "../log";
import { privateSocket } from "../private-socket";
import { lockFolder } from "./lock-folder";
import type { PgliteThreadData } from "./pglite.thread";
import { createPool, type Database } from "./pool";
import { tidy } from "./tidy";

const tidyEveryMs = 15_000;

/** pg can only name a socket by host and port, which leaves out Windows' named pipes. */
function socketTo(path: string): Socket {
  const socket = new Socket();
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(path);
  return socket;
}

/** Runs PGlite on a thread of its own. Its socket asks no password, so it lives in a private folder. */
export async function openEmbedded({ root, dataDir }: Config): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const unlock = await lockFolder(dataDir);
  const { path: socketPath, remove: removeSocket } = privateSocket();
  const workerData: PgliteThreadData = { folder: join(dataDir, "postgres"), socketPath };
  const thread = new Worker(join(root, "dist", "pglite.thread.js"), { workerData, execArgv: [] });
  await once(thread, "message").catch((error) => unlock().then(() => Promise.reject(error)));

  // PGlite is one session: with a second connection, queries get each other's rows.
  const pool = createPool({
    max: 1,
    idleTimeoutMillis: 0,
    user: "postgres",
    database: "postgres",
    ssl: false,
    stream: () => socketTo(socketPath),
  });
  let tidying: Promise<void> | null = null;
  function tidyUnlessBusy(): void {
    if (tidying) return;
    tidying = tidy(pool)
      .catch((error) => logError("tidy", error))
      .finally(() => {
        tidying = null;
      });
  }
  const timer = setInterval(tidyUnlessBusy, tidyEveryMs).unref();

  return {
    pool,
    alone: (work) => work(),
    async close() {
      clearInterval(timer);
      await tidying;
      await pool.end();
      thread.postMessage("close");
      await once(thread, "message");
      await thread.terminate();
      removeSocket();
      await unlock();
    },
  };
}
