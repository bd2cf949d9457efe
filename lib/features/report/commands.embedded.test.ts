import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serveCommands } from "@/lib/cli/database-commands";
import { runtime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { pairs } from "@/test/support/pairs";
import { startCli } from "@/test/support/processes";
import { labWithRelease, run } from "@/test/support/runs";

test("while the app holds the embedded database, commands go through it", async () => {
  const { config } = runtime();
  const lab = await labWithRelease(pairs(3));
  await run(lab, await addEndpoint(await modelServer(), { name: "Tiny" }));
  const cli = (...args) => startCli(config, ...args).ended;
  const out = join(config.dataDir, "out.html");
  const stop = await serveCommands(config);

  expect(await cli("report", "--out", out)).toMatchObject({ code: 0, stdout: `${out}\n` });
  expect(readFileSync(out, "utf8")).toContain("The gap: Tiny (run 1)");
  expect(JSON.parse((await cli("gap", "--json")).stdout)).toMatchObject({
    run: { system: "Tiny" },
    rows: [{ paired: { n: 3 } }],
  });
  expect(await cli("report", "--release", "Second")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("“First”"),
  });
  expect(await cli("report", "--out", join(out, "inside.html"))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Could not write"),
  });

  // What a crash leaves behind leads nowhere, so the command turns to the folder, which this test still holds.
  const address = readFileSync(join(config.dataDir, "commands.address"));
  stop();
  writeFileSync(join(config.dataDir, "commands.address"), address);
  expect(await cli("gap")).toMatchObject({ code: 1, stderr: expect.stringContaining(config.dataDir) });
});
