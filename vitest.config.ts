import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { postgresBinaries } from "./test/setup/postgres-binaries.js";

const resolve = { alias: { "@": import.meta.dirname } };
const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
const hasServer = Boolean(process.env.TEST_DATABASE_URL || postgresBinaries());
const needDatabase = "lib/{features,server,worker}/**/*.test.ts";

/**
 * What the embedded database does its own way: connections, constraints, locks, leases and the queue. Its one other
 * trap, the outer client inside a transaction, fails on the server too: see `guard-transactions.ts`.
 */
const onBoth = [
  "lib/{server,worker}/**/*.test.ts",
  "lib/features/{imports,runs,tasks}/**/*.test.ts",
  "lib/features/**/*.embedded.test.ts",
];

/** A file named `*.embedded.test.ts` or `*.server.test.ts` runs on that database only. */
function on(name: "embedded" | "server"): TestProjectInlineConfiguration {
  const partly = name === "embedded" && hasServer && !process.env.TEST_ALL_EMBEDDED;
  return {
    resolve,
    test: {
      name,
      ...timeouts,
      include: partly ? onBoth : [needDatabase],
      exclude: [name === "server" ? "**/*.embedded.test.ts" : "**/*.server.test.ts"],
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
          // Loading the modules again for each file would take longer than the tests.
          isolate: false,
        },
      },
      on("embedded"),
      hasServer ? on("server") : { test: { name: "server", include: ["test/no-postgres.test.ts"] } },
    ],
  },
});
