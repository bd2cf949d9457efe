import type { StandaloneConfig } from "@/lib/domain/experiments/config-file";
import { type Arm, armsOf, gridProblems, systemName } from "@/lib/domain/experiments/grid";
import { contentOf, hasGeneration } from "@/lib/domain/pair";
import { splitNamed } from "@/lib/domain/splits/splitting";
import { starterCriteria } from "@/lib/domain/starter/criteria";
import type { ReadPair } from "@/lib/formats/read-pairs";
import { message } from "@/lib/messages/message";
import { type ArmPlan, examplePool, type HashedPair } from "@/lib/models/strategies/for-pair";
import { invalidField, invalidFields } from "@/lib/server/errors";
import { sha256 } from "@/lib/server/sha256";
import { compareText } from "@/lib/stats/order";
import { type CostEstimate, estimateCost, pairsWalked } from "./estimate-cost";
import type { KeyedModel } from "./standalone-calls";

export type Keyed = Omit<StandaloneConfig, "models" | "judge" | "chooser"> & {
  models: KeyedModel[];
  judge?: KeyedModel;
  chooser?: KeyedModel;
};

export type FilePair = HashedPair & Pick<ReadPair, "id" | "row">;
export type StandaloneArm = Arm<KeyedModel> & { system: string; plan: ArmPlan };

export type StandalonePlan = Pick<Keyed, "budget" | "passScore" | "answersBy"> &
  Record<"judge" | "chooser", KeyedModel | null> & {
    arms: StandaloneArm[];
    pairs: FilePair[];
    estimate: CostEstimate;
  };

/** As in a release, a pair for which the file names no split is in the test split. */
function splitOf({ extra }: ReadPair): string {
  return splitNamed(typeof extra?.split === "string" ? extra.split : null) ?? "test";
}

function hashed(item: ReadPair): FilePair {
  const content = contentOf(item);
  return { ...content, hash: sha256(JSON.stringify(content)), id: item.id, row: item.row };
}

const byHash = (a: HashedPair, b: HashedPair): number => compareText(a.hash, b.hash);

/** Checks a grid against a file's pairs and the starting rubrics, and says what it would cost. */
export function planStandalone(config: Keyed, items: ReadPair[]): StandalonePlan {
  const { models, maxTokens, seed, split, budget, passScore, answersBy } = config;
  const pairs = items.filter((item) => split === "all" || splitOf(item) === split).map(hashed);
  const examples = items
    .filter((item) => splitOf(item) === "train" && item.reference.length > 0)
    .map(hashed)
    .sort(byHash)
    .slice(0, examplePool);
  const generates = pairs.some(hasGeneration);
  if (generates && !config.judge) throw invalidField("judge", message("errors.judgeNeeded"));
  if (new Set(models.map(({ name }) => name)).size < models.length)
    throw invalidField("models", message("experiments.errors.repeated"));
  const judge = (generates && config.judge) || null;
  const chooses = config.strategies.some(({ name }) => name === "best-of");
  const chooser = judge && chooses ? (config.chooser ?? judge) : null;
  const problems = gridProblems(config, {
    models,
    helpers: [judge, chooser].flatMap((helper) => helper ?? []),
    pairs: pairs.length,
    examples: examples.length,
    criteria: starterCriteria.map(({ name }) => name),
  });
  if (problems.length > 0) throw invalidFields(problems);

  const criteria = starterCriteria.filter(
    ({ name }) => config.criteria.length === 0 || config.criteria.includes(name),
  );
  const arms = armsOf(models, config).map((arm) => ({
    ...arm,
    system: systemName(arm.model.name, arm.variant),
    plan: { ...arm, maxTokens, seed, server: arm.model.server, kind: arm.model.kind, criteria, examples },
  }));
  const some = pairs.toSorted(byHash).slice(0, pairsWalked);
  const estimate = estimateCost(arms, some, pairs.length, { judge, chooser });
  return { arms, pairs, judge, chooser, budget, passScore, answersBy, estimate };
}
