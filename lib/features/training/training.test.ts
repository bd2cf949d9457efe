import { expect, test } from "vitest";
import type { ScriptedRequest } from "@/e2e/support/scripted-model-server";
import { experiment, labWithSplits } from "@/test/support/experiments";
import { bytesOf } from "@/test/support/files";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { pairNumber } from "@/test/support/pairs";
import { member } from "@/test/support/people";
import type { Released } from "@/test/support/runs";
import { scoreAnchors } from "@/test/support/tasks";
import { drawAnchors } from "../anchors/draw-anchors";
import { getExperimentResults } from "../experiments/get-experiment-results";
import { freezeRelease } from "../releases/freeze-release";
import { countTrainingData, exportTrainingData } from "./export-training-data";

async function rowsOf(lab: Released, choice: object) {
  const bytes = await bytesOf(await exportTrainingData(lab.admin, { ...lab, ...choice }));
  return new TextDecoder()
    .decode(bytes)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const worth = (text: string): number => Number(/Worth (\d)/.exec(text)?.[1]);

/** A reply says what it is worth, and the judge believes it. A second candidate is always worth 5. */
function script({ kind, prompt, body }: ScriptedRequest): string | undefined {
  const n = pairNumber(prompt);
  if (kind === "generation") return `Worth ${body.seed === 1 ? 1 + (n % 5) : 5}, says ${n}.`;
  if (kind === "judge") return `Score: ${worth(prompt)}`;
}

test("candidates count only once their chooser is trusted, and nothing comes from the test split", async () => {
  const lab = await labWithSplits([...Array(30).fill("test"), "train"]);
  const model = await addEndpoint(await modelServer(script));
  await experiment(lab, model, { strategies: [{ name: "best-of", n: 2 }], split: "train" });
  const { runIds } = await experiment(lab, model, {});
  expect(await countTrainingData(lab.admin, lab)).toEqual({
    pairs: 1,
    supervised: 1,
    preference: 0,
    trusted: [],
  });
  expect(await outcome(rowsOf(lab, { format: "preference" }))).toBe("training.errors.nothing");

  await drawAnchors(lab.admin, { ...lab, runIds, overlap: 1 });
  await scoreAnchors(
    lab,
    await member(lab, "linguist"),
    (reply) => worth(reply) + Number(reply.includes("says 0.")),
  );
  const prompt = [{ role: "user", content: expect.stringContaining("Office 30 is cold") }];
  const said = (content: string) => [{ role: "assistant", content }];
  expect(await rowsOf(lab, {})).toEqual([
    { messages: [...prompt, ...said("Would you mind closing window 30?")] },
    { messages: [...prompt, ...said("Worth 5, says 30.")] },
  ]);
  expect(await rowsOf(lab, { format: "preference", references: false })).toEqual([
    { prompt, chosen: said("Worth 5, says 30."), rejected: said("Worth 1, says 30.") },
  ]);
  expect(await outcome(rowsOf(lab, { split: "test" }))).toBe("split: forms.notOneOf");
}, 120_000);

test("a reply that people failed is rejected in favour of the reference, whatever the judge made of it", async () => {
  const lab = await labWithSplits(["test", "train"]);
  const model = await addEndpoint(
    await modelServer(({ kind }) => ({ judge: "Score: 5", generation: "Shut it." })[kind]),
  );
  await drawAnchors(lab.admin, { ...lab, runIds: (await experiment(lab, model, { split: "all" })).runIds });
  await scoreAnchors(lab, await member(lab, "linguist"), () => 2);
  expect(await rowsOf(lab, { format: "preference" })).toMatchObject([
    { chosen: [{ content: "Would you mind closing window 1?" }], rejected: [{ content: "Shut it." }] },
  ]);
});

test("a before-and-after is by phenomenon, and says when its pairs were exported for training", async () => {
  const [lab, server] = [await labWithSplits(["test", "train"]), await modelServer()];
  const [before, after] = [await addEndpoint(server), await addEndpoint(server, { model: "tuned" })];
  await rowsOf(lab, {});
  const grid = { endpointIds: [before.endpointId, after.endpointId], beforeAndAfter: true };
  const resultsOn = async (on: Released) =>
    getExperimentResults(lab.admin, await experiment(on, before, grid));
  await resultsOn(lab);
  expect(await resultsOn(lab)).toMatchObject({
    trainedOn: 0,
    beforeAndAfter: { others: [{ model: "tuned" }], generation: [{ n: 1 }, { n: 1, difference: { n: 1 } }] },
  });
  const unsplit = await freezeRelease(lab.admin, { ...lab, name: "All test" });
  expect((await resultsOn({ ...lab, ...unsplit })).trainedOn).toBe(1);
});
