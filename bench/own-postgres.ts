import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { postgresBinaries } from "@/test/setup/postgres-binaries.js";
import { unprivileged } from "@/test/setup/throwaway-cluster";
import { freePort } from "@/test/support/free-port";
import { queryAt } from "@/test/support/scratch-database";
import { ended } from "./scratch-lab";

export type OwnPostgres = { url: string; crashAndRestart: () => Promise<void>; stop: () => Promise<void> };

/** A server that is ours to kill, with Postgres's own settings for durability. */
export async function ownPostgres(): Promise<OwnPostgres> {
  const binaries = postgresBinaries();
  if (!binaries) throw new Error("Install Postgres's server programs.");
  const folder = mkdtempSync(join(tmpdir(), "implicata-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: "ignore" } as const;
  execFileSync(
    join(binaries, "initdb"),
    ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale"],
    options,
  );
  const port = await freePort();
  const url = `postgres://postgres@127.0.0.1:${port}/postgres`;

  async function start(): Promise<ChildProcess> {
    const flags = ["-D", "data", "-p", String(port), "-h", "127.0.0.1", "-c", "unix_socket_directories="];
    // It refuses to start while a process of the last one is still dying.
    for (let tries = 0; tries < 20; tries++) {
      const started = spawn(join(binaries ?? "", "postgres"), flags, options);
      while (started.exitCode === null) {
        if (await queryAt(url, "SELECT 1").catch(() => null)) return started;
        await sleep(100);
      }
    }
    throw new Error("Postgres does not start.");
  }

  let server = await start();
  return {
    url,
    async crashAndRestart() {
      // Stopped first, so that it cannot shut its children down in good order.
      server.kill("SIGSTOP");
      const children =
        spawnSync("pgrep", ["-P", String(server.pid)], { encoding: "utf8" }).stdout.match(/\d+/g) ?? [];
      for (const pid of children) process.kill(Number(pid), "SIGKILL");
      await ended(server, "SIGKILL");
      server = await start();
    },
    async stop() {
      await ended(server, "SIGINT");
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
