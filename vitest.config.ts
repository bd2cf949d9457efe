import { defineConfig } from "vitest/config";

const resolve = { alias: { "@": import.meta.dirname } };

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      {
        resolve,
        test: {
          name: "unit",
          testTimeout: 60_000,
          include: ["{lib,components}/**/*.test.ts"],
          exclude: ["lib/features/**", "lib/worker/**"],
        },
      },
    ],
  },
});
