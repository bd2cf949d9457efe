import { logEvent } from "./log";
import { runtime } from "./runtime";

/** `route` is its pattern, so that no id reaches a log or multiplies the series. */
export function observeRequest(
  labels: { method: string; route: string; status: number },
  milliseconds: number,
): void {
  const { requests, config } = runtime();
  requests.observe(labels, milliseconds / 1000);
  if (config.logsRequests) logEvent("request", { ...labels, milliseconds: Math.round(milliseconds) });
}
