import { advanceExperiment } from "@/lib/features/experiments/advance-experiment";
import { startExperiment } from "@/lib/features/experiments/start-experiment";
import { freezeRelease } from "@/lib/features/releases/freeze-release";
import type { Model } from "./models";
import { addPairs, pair } from "./pairs";
import { newLab } from "./people";
import type { Released } from "./runs";

type Started = { projectId: string; experimentId: string; runIds: string[] };

/** Pair `n` is in the `n`th of the splits. */
/** Enough that no pair is a near copy of another. */
const ownWords = (n: number): string => Array.from({ length: 30 }, (_, at) => `w${n}x${at}`).join(" ");

export async function labWithSplits(splits: string[]): Promise<Released> {
  const lab = await newLab();
  await addPairs(
    lab,
    splits.map((split, n) => ({ ...pair(n, { context: `Office ${n} is cold. ${ownWords(n)}` }), split })),
    true,
  );
  const input = { projectId: lab.projectId, name: "Split", splitting: { by: "file" } } as const;
  return { ...lab, releaseId: (await freezeRelease(lab.admin, input)).releaseId };
}

/** Unless the settings say otherwise, the model judges itself, on politeness alone. */
export async function startOn(
  { admin, projectId, releaseId }: Released,
  { endpointId }: Model,
  settings: Partial<Parameters<typeof startExperiment>[1]>,
): Promise<Started> {
  const usual = { name: "Grid", endpointIds: [endpointId], judgeId: endpointId, criteria: ["politeness"] };
  return { projectId, ...(await startExperiment(admin, { projectId, releaseId, ...usual, ...settings })) };
}

export async function experiment(...given: Parameters<typeof startOn>): Promise<Started> {
  const started = await startOn(...given);
  await advanceExperiment("system", started);
  return started;
}
