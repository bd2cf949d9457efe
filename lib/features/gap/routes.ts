import { getGap } from "./get-gap";

export const gapRoutes = {
  "GET /projects/{projectId}/runs/{runId}/gap": getGap,
};
