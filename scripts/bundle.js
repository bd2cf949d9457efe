import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * Compiles the CLI, and each `*.thread.ts` file that it starts as a worker thread, into dist/.
 * Splitting keeps a command from loading the code of the others.
 * @param {string} root
 * @returns {Promise<void>}
 */
export async function bundle(root) {
  const threads = readdirSync(join(root, "lib"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".thread.ts"))
    .map((file) => join("lib", file));
  await build({
    absWorkingDir: root,
    entryPoints: ["lib/cli/main.ts", ...threads],
    entryNames: "[name]",
    outdir: "dist",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    sourcemap: true,
    logLevel: "warning",
  });
}
