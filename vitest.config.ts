import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { postgresBinaries } from "./test/setup/postgres-binaries.js";

const resolve = { alias: { "@": import.meta.dirname } };
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
const hasServer = Boolean(process.env.TEST_DATABASE_URL || postgresBinaries());
const needDatabase = "lib/{features,server,worker}/**/*.test.ts";

/** These build whole studies, which is slow. The browser tests take the same features through the embedded database. */
const studies = "lib/features/{calibration,demo,gap,workshop}/**";

/** Both databases run the other tests, but for those named `*.embedded.test.ts` or `*.server.test.ts`. */
function on(name: "embedded" | "server"): TestProjectInlineConfiguration {
  return {
    resolve,
    test: {
      name,
      ...timeouts,
      include: [needDatabase],
      exclude:
        name === "server"
          ? ["**/*.embedded.test.ts"]
          : ["**/*.server.test.ts", ...(hasServer ? [studies] : [])],
      globalSetup: `test/setup/${name}-template.ts`,
      setupFiles: `test/setup/${name}-database.ts`,
      // Each file starts on an empty database, so they can share the modules, which are slow to load.
      isolate: false,
    },
  };
}

export default defineConfig({
  test: {
    // Each may hold 20 connections, and a Postgres server allows 100 unless told otherwise.
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      {
        resolve,
        test: {
          name: "unit",
          ...timeouts,
          include: ["{app,components,lib}/**/*.test.ts"],
          exclude: [needDatabase],
        },
      },
      on("embedded"),
      hasServer ? on("server") : { test: { name: "server", include: ["test/no-postgres.test.ts"] } },
    ],
  },
});
