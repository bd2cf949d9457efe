import { expect, test } from "vitest";
import { runtime } from "@/lib/server/runtime";
import { addEndpoint, modelServer } from "@/test/support/models";
import { newLab } from "@/test/support/people";
import { startCli } from "@/test/support/processes";
import { scriptedPlayer } from "@/test/support/scripted-player";

test("a tournament played from the terminal is estimated first, pauses at its budget, and resumes", async () => {
  const server = await modelServer(scriptedPlayer);
  await newLab();
  const { name } = await addEndpoint(server, { inputPrice: 1, outputPrice: 1 });
  const arena = (...args) => startCli(runtime().config, "arena", ...args, "--json").ended;
  const play = [
    "play",
    "--good",
    "cot",
    "--good",
    "recon",
    "--evil",
    "bot",
    "--model",
    name,
    "--deals",
    "1",
    "--positions",
    "0",
  ];

  expect(JSON.parse((await arena(...play, "--estimate")).stdout)).toMatchObject({
    games: 2,
    cost: expect.any(Number),
  });
  expect(server.requests).toEqual([]);
  expect(await arena(...play, "--probe-rounds", "0", "--budget", "0.01")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("budget is spent"),
  });
  const resumed = await arena("resume", "--budget", "100");
  expect(resumed.code).toBe(0);
  expect(JSON.parse(resumed.stdout).conditions).toMatchObject([
    { good: "cot", games: 1 },
    { good: "recon", games: 1 },
  ]);
});
