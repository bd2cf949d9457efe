import { expect, test } from "vitest";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { pairNumber, pairs } from "@/test/support/pairs";
import { labWithRelease, run } from "@/test/support/runs";
import { listOutputs } from "./list-outputs";

async function afterOneRun(script) {
  const server = await modelServer(script);
  const [lab, model] = [await labWithRelease(pairs(2)), await addEndpoint(server)];
  const first = await run(lab, model);
  server.requests.length = 0;
  return { server, lab, model, first };
}

test("the same run again gives the same results, and makes and pays for no call", async () => {
  const { server, lab, model, first } = await afterOneRun();
  const second = await run(lab, model);
  expect(second).toMatchObject({ status: "finished", done: 12, cached: 12, tokens: 0 });
  expect(server.requests).toEqual([]);
  const outputs = ({ id: runId }) => listOutputs(lab.admin, { ...lab, runId });
  expect(await outputs(second)).toEqual(await outputs(first));
});

test("a failure or a reply that was cut off is never replayed", async () => {
  const broken = [serverError, { content: "Could y", finishReason: "length" }];
  const { server, lab, model } = await afterOneRun(({ kind, prompt }) =>
    kind === "generation" ? broken[pairNumber(prompt)] : undefined,
  );
  server.setScript(undefined);
  expect(await run(lab, model)).toMatchObject({ failed: 0, incomplete: 0, replies: 2, cached: 2 });
});

test("another seed or temperature samples its replies afresh", async () => {
  const { server, lab, model } = await afterOneRun();
  await run(lab, model, { seed: 2 });
  await run(lab, model, { temperature: 1 });
  expect(server.requests.filter(({ kind }) => kind === "generation")).toHaveLength(4);
});

test("nothing is shared with another project, another endpoint, or a run that asks for no cache", async () => {
  const { server, lab, model } = await afterOneRun();
  const runs = [
    await run(await labWithRelease(pairs(2)), model),
    await run(lab, await addEndpoint(server)),
    await run(lab, model, { useCache: false }),
  ];
  expect(runs.map(({ cached }) => cached)).toEqual([0, 0, 0]);
  expect(server.requests).toHaveLength(36);
});
