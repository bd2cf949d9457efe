import { expect, test } from "vitest";
import { addEndpoint, modelServer, serverError } from "@/test/support/models";
import { pair, pairNumber } from "@/test/support/pairs";
import { labWithRelease, run } from "@/test/support/runs";
import { updateProject } from "../projects/update-project";
import { getGap } from "./get-gap";

const letterOf = (prompt, option) => new RegExp(`^([A-D])\\. ${option}$`, "m").exec(prompt)[1];

const cases = [
  { phenomenon: ["politeness"], chooses: "A request", verdict: "Score: 5" },
  { phenomenon: ["politeness"], chooses: "A request", verdict: "Score: 3" },
  { phenomenon: ["politeness", "coherence"], chooses: "A joke", verdict: "Score: 4" },
  { phenomenon: ["coherence"], says: "Who knows?", verdict: "No comment." },
  { phenomenon: ["coherence"], says: serverError, reply: { content: "Could y", finishReason: "length" } },
];

test("a run's gap profile matches the one worked by hand", async () => {
  const server = await modelServer(({ kind, prompt }) => {
    const { chooses, says, reply, verdict } = cases[pairNumber(prompt)];
    if (kind === "understanding") return says ?? letterOf(prompt, chooses);
    return kind === "judge" ? verdict : reply;
  });
  const lab = await labWithRelease(cases.map(({ phenomenon }, n) => pair(n, { phenomenon })));
  const { id: runId } = await run(lab, await addEndpoint(server));
  const gap = await getGap(lab.admin, { ...lab, runId });

  expect(gap).toMatchObject({
    simulated: false,
    release: { pairs: 5, unvalidated: 5 },
    all: {
      understanding: { n: 4, accuracy: { value: 2 / 4 }, chance: 0.25, unreadable: 1, missing: 1 },
      generation: { n: 3, passRate: { value: 2 / 3 }, unscored: 1, missing: 1 },
    },
    phenomena: [
      {
        phenomenon: "coherence",
        understanding: { n: 2, accuracy: { value: 0 } },
        generation: { n: 1, passRate: { value: 1 } },
      },
      {
        phenomenon: "politeness",
        understanding: { n: 3, accuracy: { value: 2 / 3 } },
        generation: { n: 3, passRate: { value: 2 / 3 } },
      },
    ],
  });
  const byName = Object.fromEntries(gap.all.generation.criteria.map((row) => [row.criterion, row]));
  expect(byName.politeness).toMatchObject({ n: 3, mean: { value: 4 } });
  expect(byName.empathy).toMatchObject({ n: 0, mean: { value: null } });

  await updateProject(lab.admin, { ...lab, passScore: 5 });
  expect((await getGap(lab.admin, { ...lab, runId })).all.generation.passRate.value).toBe(1 / 3);
});
