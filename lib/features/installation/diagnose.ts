import { statfs } from "node:fs/promises";
import type { Catalogue } from "@/lib/messages/catalogue";
import { type Message, message } from "@/lib/messages/message";
import { isInstalled } from "@/lib/models/in-process/llama-library";
import { isOtherSecret } from "@/lib/server/database/secret-mark";
import { decrypt } from "@/lib/server/encryption";
import { found } from "@/lib/server/errors";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { jobCounts } from "./job-counts";

export type Diagnosis = { check: string; state: "ok" | "warning" | "failed"; finding: Message };

const leastFreeBytes = 1e9;

const said = (
  check: keyof Catalogue["installation"]["checks"],
  holds: boolean,
  values: Message["values"] = {},
  state: Diagnosis["state"] = "warning",
): Diagnosis => ({
  check,
  state: holds ? "ok" : state,
  finding: message(`installation.checks.${check}`, { ...values, ok: String(holds) }),
});

/** What can be wrong with an installation whose database opens. It calls no model. */
export const diagnose = defineUseCase({
  permission: "system",
  input: noInput,
  async run(): Promise<Diagnosis[]> {
    const { config, pool, secret } = runtime();
    const [server] = await db().$queryRaw<{ version: string; durable: boolean; now: Date }[]>`
      SELECT current_setting('server_version') AS "version", clock_timestamp() AS "now",
        current_setting('fsync') = 'on' AND current_setting('synchronous_commit') <> 'off' AS "durable"`;
    const { version, durable, now } = found(server);
    const seconds = Math.round(Math.abs(now.getTime() - Date.now()) / 1000);
    const keyed = await db().endpoint.findMany({ where: { encryptedKey: { not: null } } });
    const shut = keyed
      .filter(({ encryptedKey }) => decrypt(encryptedKey ?? "") === null)
      .map(({ name }) => name);
    const inProcess = await db().endpoint.count({ where: { server: "inprocess" } });
    const jobs = await jobCounts();
    const total = (state: "paused" | "unheld"): number =>
      jobs.reduce((sum, counts) => sum + counts[state], 0);
    const last = await db().auditEvent.findFirst({
      where: { projectId: null, action: "backup.made" },
      orderBy: { createdAt: "desc" },
    });
    const days = last ? Math.floor((Date.now() - last.createdAt.getTime()) / 86_400_000) : -1;
    const disk = config.databaseUrl ? null : await statfs(config.dataDir);
    const free = disk && disk.bavail * disk.bsize;
    return [
      said("database", true, { version, embedded: String(!config.databaseUrl) }),
      said("durability", durable, {}, "failed"),
      said("clock", seconds <= 5, { seconds }),
      ...(free === null ? [] : [said("disk", free >= leastFreeBytes, { gigabytes: free / 1e9 })]),
      said("owner", (await db().user.count({ where: { isOwner: true } })) > 0),
      said("secret", !(await isOtherSecret(pool, secret)), {}, "failed"),
      said("keys", shut.length === 0, { names: shut.join(", ") }, "failed"),
      ...(inProcess > 0 ? [said("models", isInstalled(), {}, "failed")] : []),
      said("address", !config.publicUrl?.startsWith("http:"), { url: config.publicUrl ?? "none" }),
      said("jobs", total("paused") + total("unheld") === 0, {
        paused: total("paused"),
        unheld: total("unheld"),
      }),
      said("backup", days >= 0 && days < 7, { days, made: String(days >= 0) }),
    ];
  },
});
