// `npm run bench -- NAME` compiles and runs bench/NAME.bench.ts.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCli, buildWeb, root } from "../scripts/steps.js";

const suffix = ".bench.ts";
const names = readdirSync(join(root, "bench"))
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const servesPages = [
  "crowd",
  "dashboards",
  "kills",
  "limits",
  "load",
  "next-task",
  "peer",
  "scale",
  "schemathesis",
  "several",
];
const name = process.argv[2] ?? "";

if (names.includes(name)) {
  await buildCli();
  if (servesPages.includes(name)) await buildWeb();
  const { build } = await import("esbuild");
  const outfile = join(root, "dist/bench", `${name}.js`);
  await build({
    entryPoints: [join(root, "bench", name + suffix)],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  await import(pathToFileURL(outfile).href);
} else {
  console.error(`Name a benchmark: ${names.join(", ")}.`);
  process.exitCode = 2;
}
