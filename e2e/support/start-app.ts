import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const root = join(import.meta.dirname, "../..");

/** The command of a package that is installed elsewhere, to test in place of the checkout. */
const installed = process.env.TEST_INSTALLED;

export type App = { url: string; ownerLink: string; log: string[]; stop: () => Promise<void> };

/** The built app as a lab first meets it: an empty embedded database, and no settings but those given. */
export async function startApp(settings: Record<string, string> = {}, port = 0): Promise<App> {
  if (!installed && !existsSync(join(root, ".next/BUILD_ID")))
    throw new Error("Build the app first: npm run build");
  const dataDir = await mkdtemp(join(tmpdir(), "implicata-e2e-"));
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DATABASE_URL$|IMPLICATA_|NEXTAUTH_|FORCE_COLOR$)/.test(name),
  );
  const server = spawn(
    process.execPath,
    [installed ?? "dist/main.js", "serve", "--port", String(port), "--json"],
    {
      cwd: installed ? dataDir : root,
      stdio: ["ignore", "pipe", "pipe"],
      env: {
        ...Object.fromEntries(inherited),
        ...(!installed && { NODE_ENV: "production" }),
        IMPLICATA_DATA_DIR: dataDir,
        IMPLICATA_LOG: "requests",
        NEXT_TELEMETRY_DISABLED: "1",
        ...settings,
      },
    },
  );
  const exited = once(server, "exit");
  const log: string[] = [];
  createInterface(server.stderr).on("line", (line) => {
    log.push(line);
    if (!/^(Opening|Connecting to) the database|"event":"request"/.test(line))
      console.error(`[server] ${line}`);
  });

  async function stop(): Promise<void> {
    server.kill();
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  }

  for await (const line of createInterface(server.stdout)) {
    if (!line.startsWith("{")) continue;
    server.stdout.resume();
    return { ...JSON.parse(line), log, stop };
  }
  await stop();
  throw new Error("The server ended before it printed its address");
}
