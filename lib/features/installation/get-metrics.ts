import { Gauge, Registry } from "prom-client";
import type { Download } from "@/lib/domain/download";
import { db, runtime } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { jobCounts } from "./job-counts";

/** In Prometheus's format. Requests, memory and connections are this process's; the rest is the whole installation's. */
export const getMetrics = defineUseCase({
  permission: "owner",
  input: noInput,
  async run(): Promise<Download> {
    const { requests, pool } = runtime();
    const registry = new Registry();
    registry.registerMetric(requests);
    const gauge = (name: string, help: string, labelNames: string[] = []): Gauge =>
      new Gauge({ name, help, labelNames, registers: [registry] });

    gauge("process_resident_memory_bytes", "Memory in use.").set(process.memoryUsage.rss());
    gauge("implicata_database_waiting", "Queries that wait for a connection.").set(pool.waitingCount);
    gauge("implicata_leases", "Tasks that people hold.").set(
      await db().assignment.count({ where: { state: "leased", expiresAt: { gt: new Date() } } }),
    );
    const jobs = gauge(
      "implicata_jobs",
      "Jobs that have not ended. Unheld ones are also counted as running.",
      ["kind", "state"],
    );
    for (const { kind, ...counts } of await jobCounts())
      for (const [state, count] of Object.entries(counts)) jobs.set({ kind, state }, count);
    return { fileName: "metrics.txt", contentType: registry.contentType, body: await registry.metrics() };
  },
});
