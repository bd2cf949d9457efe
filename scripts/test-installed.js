// Installs the last commit outside the checkout, from `npm pack` and from its git URL, and takes each round the whole loop
// in a browser. Name `pack` or `git` for just one. It tests the Node that runs it.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCli, root, toolScript } from "./steps.js";

const folder = mkdtempSync(join(tmpdir(), "implicata-installed-"));

const runIn = (
  /** @type {string} */ cwd,
  /** @type {string} */ program,
  /** @type {string[]} */ args,
  env = {},
) => execFileSync(program, args, { cwd, stdio: "inherit", env: { ...process.env, ...env } });

const sources = {
  pack() {
    runIn(folder, "git", ["clone", "--quiet", root, "clone"]);
    runIn(join(folder, "clone"), "npm", ["pack", "--loglevel=error", "--pack-destination", folder]);
    // Nothing that is installed may lean on the place where it was built.
    rmSync(join(folder, "clone"), { recursive: true });
    return join(folder, readdirSync(folder).find((name) => name.endsWith(".tgz")) ?? "");
  },
  git: () => `git+${pathToFileURL(root).href}`,
};

await buildCli();
try {
  for (const [name, source] of Object.entries(sources)) {
    if (process.argv[2] && process.argv[2] !== name) continue;
    const lab = join(folder, name);
    mkdirSync(lab);
    runIn(lab, "npm", ["install", "--prefix", lab, "--no-audit", "--no-fund", source()]);
    const env = { TEST_INSTALLED: join(lab, "node_modules", ".bin", "implicata") };
    runIn(root, process.execPath, [toolScript("@playwright/test", "playwright"), "test", "whole-loop"], env);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
