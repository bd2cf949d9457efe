import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort } from "../support/free-port";

/** Postgres refuses to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

export async function startCluster(binaries: string): Promise<{ url: string; stop: () => void }> {
  const folder = mkdtempSync(join(tmpdir(), "implicata-postgres-"));
  const user = unprivileged();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(binaries, program), ["-D", "data", ...args], { ...user, cwd: folder, stdio: "pipe" });

  const password = randomUUID();
  writeFileSync(join(folder, "password"), password);
  run("initdb", "-U", "postgres", "-A", "password", "--pwfile=password", "-E", "UTF8", "--no-locale", "-N");
  const port = await freePort();
  const settings = [
    `port=${port}`,
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    "max_connections=300",
    "fsync=off",
    "full_page_writes=off",
    // Far from UTC, so that a time which is read without its offset fails a test.
    "timezone=Asia/Kathmandu",
  ];
  run("pg_ctl", "start", "--wait", "-l", "log", "-o", settings.map((setting) => `-c ${setting}`).join(" "));

  function stop(): void {
    process.off("exit", stop);
    run("pg_ctl", "stop", "--wait", "-m", "immediate");
    rmSync(folder, { recursive: true, force: true });
  }
  // An interrupted run skips its tear-down.
  process.on("exit", stop);
  return { url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`, stop };
}
