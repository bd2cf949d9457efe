import { arenaRoutes } from "./route-tables/arena-routes";
import { crowdRoutes } from "./route-tables/crowd-routes";
import { fileRoutes } from "./route-tables/file-routes";
import { installationRoutes } from "./route-tables/installation-routes";
import { judgeRoutes } from "./route-tables/judge-routes";
import { pairRoutes } from "./route-tables/pair-routes";
import { runRoutes } from "./route-tables/run-routes";

/**
 * The use cases that HTTP reaches, under /api/v1. A route's input is its path's parameters, with its
 * query or its body. The browser's client and the OpenAPI document both come from this table.
 */
export const routes = {
  ...installationRoutes,
  ...crowdRoutes,
  ...pairRoutes,
  ...runRoutes,
  ...judgeRoutes,
  ...arenaRoutes,
  ...fileRoutes,
};

export type Routes = typeof routes;
