// Builds what a package ships. npm runs this before it packs, and when it installs from a git URL.
import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { buildCli, buildWeb, root } from "./steps.js";

// It also runs it after installing a checkout's own dependencies, which calls for no build.
const fromWithin = !relative(root, process.env.INIT_CWD ?? root).startsWith("..");
if (!fromWithin || !["ci", "install"].includes(process.env.npm_command ?? "")) {
  // Earlier builds' files are left there for processes that still run them.
  rmSync(join(root, "dist"), { recursive: true, force: true });
  await buildCli();
  await buildWeb();
}
