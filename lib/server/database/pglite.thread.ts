import { existsSync, fsyncSync, renameSync, rmSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { PGLiteSocketServer } from "@electric-sql/pglite-socket";

export type PgliteThreadData = { folder: string; socketPath: string };
type NodeFs = { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };

const { folder, socketPath } = workerData as PgliteThreadData;

// Made aside and then moved, so that a first start that is cut short leaves no half-made database.
if (!existsSync(folder)) {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, folder);
}

// PGlite turns fsync off (-F), and its file system ignores the call. Both are undone here, so that
// a commit is on disk before it is acknowledged.
const pglite = await PGlite.create(folder, {
  startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== "-F"), "-c", "wal_sync_method=fsync"],
});
(pglite.Module.NODEFS as unknown as NodeFs).stream_ops.fsync = ({ nfd }) => {
  if (nfd !== undefined) fsyncSync(nfd);
  return 0;
};

// The second place is for a connection that replaces one which is still closing.
const server = new PGLiteSocketServer({ db: pglite, path: socketPath, maxConnections: 2 });
await server.start();

parentPort?.once("message", async () => {
  await server.stop();
  await pglite.close();
  parentPort?.postMessage("closed");
});
parentPort?.postMessage("ready");
