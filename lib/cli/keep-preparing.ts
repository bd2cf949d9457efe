import { setTimeout as sleep } from "node:timers/promises";
import { prepareDashboards } from "@/lib/features/dashboards/prepare-dashboards";
import { logError } from "@/lib/server/log";

const everyMs = 15_000;

/** The web process prepares them, and not a worker, as it then has them in memory too. Returns what stops it. */
export function keepPreparing(): () => void {
  const stopper = new AbortController();
  const { signal: stop } = stopper;
  async function loop(): Promise<void> {
    while (!stop.aborted) {
      await sleep(everyMs, undefined, { signal: stop })
        .then(() => prepareDashboards("system", { stop }))
        .catch((error) => stop.aborted || logError("preparing dashboards", error));
    }
  }
  void loop();
  return () => stopper.abort();
}
