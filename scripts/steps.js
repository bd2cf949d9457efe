// The set-up steps behind `npm start`, `npm test` and the CLI. They run before any dependency is
// installed, so this file imports no package. Each step is skipped while its inputs
// are unchanged, and writes to stderr, since stdout belongs to the command's result.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { exclusively } from "./exclusively.js";
import { unlinkExternals } from "./unlink-externals.js";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");
const lock = join(root, ".set-up.lock");

process.env.NEXT_TELEMETRY_DISABLED = "1";
process.env.CHECKPOINT_DISABLE = "1";

/**
 * Runs a program in the project's folder, and ends this process if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, shell?: boolean, stdout?: 1 | 2 }} [options]
 * @returns {void}
 */
export function run(program, args, { env = {}, shell = false, stdout = 2 } = {}) {
  const result = spawnSync(program, args, {
    cwd: root,
    shell,
    stdio: ["ignore", stdout, 2],
    env: { ...process.env, ...env },
  });
  if (result.status === 0) return;
  console.error(`Failed: ${[program, ...args].join(" ")}\n${result.error?.message ?? ""}`);
  process.exit(1);
}

/**
 * @param {string} packageName
 * @param {string} command
 * @returns {string} The script behind a command that an installed package provides.
 */
export function toolScript(packageName, command) {
  const folder = join(root, "node_modules", packageName);
  /** @type {{ bin: string | Record<string, string> }} */
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : (bin[command] ?? command));
}

/**
 * Runs the command that an installed package provides.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, stdout?: 1 | 2 }} [options]
 * @returns {void}
 */
export function runTool(packageName, command, args, options) {
  run(process.execPath, [toolScript(packageName, command), ...args], options);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourceFiles(path) {
  if (!existsSync(join(root, path)) || /\.test\.tsx?$|generated$/.test(path)) return [];
  if (statSync(join(root, path)).isFile()) return [path];
  return readdirSync(join(root, path))
    .filter((name) => !name.startsWith("."))
    .sort()
    .flatMap((name) => sourceFiles(join(path, name)));
}

/**
 * @param {string} stamp The file, inside the step's output, that holds its inputs' hash.
 * @param {string[]} inputs
 * @param {() => void | Promise<void>} step
 * @returns {Promise<void>}
 */
async function whenStale(stamp, inputs, step) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap(sourceFiles)) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const path = join(root, stamp);
  const isStale = () => !existsSync(path) || readFileSync(path, "utf8") !== digest;
  await exclusively(lock, isStale, async () => {
    await step();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, digest);
  });
}

/** @returns {boolean} Whether npm's record of node_modules has the lock file's versions. */
function installedAsLocked() {
  /** @type {(file: string) => Record<string, { version?: string, optional?: boolean }>} */
  const packagesIn = (file) => JSON.parse(readFileSync(join(root, file), "utf8")).packages;
  if (!existsSync(join(root, "node_modules/.package-lock.json"))) return false;
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).every(
    ([path, locked]) => path === "" || locked.optional || installed[path]?.version === locked.version,
  );
}

/** @returns {Promise<void>} */
export async function buildCli() {
  const needsInstall = () => !installedAsLocked();
  await exclusively(lock, needsInstall, () => {
    console.error("Installing dependencies…");
    // Every dependency ships its binaries. Prisma's install script would download an engine that the app never uses.
    const flags = [
      "--include=dev",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "--global=false",
      "--dry-run=false",
      "--prefix=.",
    ];
    run("npm", ["ci", ...flags], { shell: process.platform === "win32" });
  });
  await whenStale("lib/server/generated/.stamp", ["prisma/schema", "package-lock.json"], () => {
    // Generating needs no engine, but Prisma downloads one unless this names an existing program.
    runTool("prisma", "prisma", ["generate", "--no-hints"], {
      env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath },
    });
  });
  await whenStale(
    "dist/.stamp",
    ["lib", "scripts/bundle.js", "prisma/schema", "package-lock.json"],
    async () => {
      const { bundle } = await import("./bundle.js");
      await bundle(root);
    },
  );
}

/** @returns {Promise<void>} */
export async function buildWeb() {
  const inputs = ["app", "components", "lib", "prisma/schema", "next.config.js", "package-lock.json"];
  await whenStale(".next/.stamp", inputs, () => {
    console.error("Building the web app. This takes a minute or two, once…");
    runTool("next", "next", ["build"], { env: { NODE_ENV: "production" } });
    unlinkExternals(join(root, ".next"));
  });
}
