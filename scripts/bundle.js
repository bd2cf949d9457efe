import { readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** These come as hundreds of small files, which take longer to find and load than a small study takes to compute. */
const inlined = /^(@stdlib\/|use-intl\/core$|csv-parse\/)/;

/**
 * @param {string} root
 * @returns {import("esbuild").Plugin}
 */
const otherPackagesExternal = (root) => ({
  name: "other-packages-external",
  setup({ onResolve }) {
    onResolve({ filter: /^(\w|@\w)/ }, ({ path, importer, kind }) => {
      const ours = kind !== "entry-point" && !/[\\/]node_modules[\\/]/.test(importer.slice(root.length));
      return ours && !inlined.test(path) ? { external: true } : null;
    });
  },
});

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
    plugins: [otherPackagesExternal(root)],
    // An inlined CommonJS package still requires Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    platform: "node",
    format: "esm",
    target: "node20",
    sourcemap: true,
    logLevel: "warning",
  });
}
