import { Histogram } from "prom-client";

export type RequestMetrics = Histogram<"method" | "route" | "status">;

export function requestMetrics(): RequestMetrics {
  return new Histogram({
    name: "implicata_request_duration_seconds",
    help: "API requests that this process has answered, by route.",
    labelNames: ["method", "route", "status"],
    buckets: [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10],
    registers: [],
  });
}
