import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, inject, onTestFinished, test } from "vitest";
import { startCli, startNode } from "@/test/support/processes";
import { runtime } from "../runtime";

async function bundledHolder(root) {
  // Inside the checkout, where it finds the packages that it imports.
  const cache = join(root, "node_modules", ".cache");
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, "holder-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const outfile = join(folder, "holder.mjs");
  await build({
    entryPoints: [join(root, "test/support/hold-database.ts")],
    outfile,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
  return outfile;
}

test("a second process is refused the folder, which opens with its rows once the first is killed", async () => {
  const config = { ...runtime().config, dataDir: join(runtime().config.dataDir, "shared") };
  cpSync(inject("template").folder, config.dataDir, { recursive: true });
  const holder = startNode(config, [await bundledHolder(config.root)]);
  await holder.ready();
  const second = () => startCli(config, "reset-password", "survivor@example.org").ended;
  expect(await second()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Another Implicata process"),
  });

  await holder.kill("SIGKILL");
  expect(await second()).toMatchObject({ code: 0, stdout: expect.stringContaining("/link/"), stderr: "" });
});
