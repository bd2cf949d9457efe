import { getComparison } from "./get-comparison";
import { getGap } from "./get-gap";
import { getOverlap } from "./get-overlap";
import { startNoContextRun, startReferencesRun } from "./start-companion-run";

export const gapRoutes = {
  "GET /projects/{projectId}/runs/{runId}/gap": getGap,
  "GET /projects/{projectId}/runs/{runId}/comparison": getComparison,
  "GET /projects/{projectId}/runs/{runId}/overlap": getOverlap,
  "POST /projects/{projectId}/runs/{runId}/references-run": startReferencesRun,
  "POST /projects/{projectId}/runs/{runId}/no-context-run": startNoContextRun,
};
