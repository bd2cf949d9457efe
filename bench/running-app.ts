import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";

export type RunningApp = {
  url: string;
  ownerLink: string | null;
  pid: number /** Gives its exit code. */;
  stop: () => Promise<number | null>;
};

/** The built app, in a process of its own, on the database that `env` names. PROFILE is a folder for its CPU profile. */
export async function runningApp(
  env: Record<string, string | undefined>,
  ...flags: string[]
): Promise<RunningApp> {
  const server = spawn(
    process.execPath,
    [
      ...(process.env.PROFILE ? ["--cpu-prof", `--cpu-prof-dir=${process.env.PROFILE}`] : []),
      "dist/main.js",
      "serve",
      "--port",
      "0",
      "--json",
      ...flags,
    ],
    {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, ...env },
    },
  );
  const exited = once(server, "exit");
  async function stop(): Promise<number | null> {
    server.kill();
    return (await exited)[0];
  }
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("{")) return { ...JSON.parse(line), pid: server.pid, stop };
  }
  throw new Error("The app ended before it printed its address");
}

const cookiesOf = ({ headers }: Response): string =>
  headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");

/** Returns the session's cookie. */
export async function signInTo(url: string, email: string, password: string): Promise<string> {
  const form = await fetch(`${url}/api/auth/csrf`);
  const { csrfToken } = await form.json();
  const body = new URLSearchParams({ email, password, csrfToken });
  const headers = { cookie: cookiesOf(form) };
  return cookiesOf(
    await fetch(`${url}/api/auth/callback/credentials`, {
      method: "POST",
      body,
      headers,
      redirect: "manual",
    }),
  );
}

/** The most memory that a process has held, as Linux gives it. */
export const peakMegabytesOf = (pid: number): number =>
  (1024 * Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1])) / 1e6;
