import { z } from "zod";
import { type Arm, armsOf, grid, gridProblems, systemName } from "@/lib/domain/experiments/grid";
import { runSettings } from "@/lib/domain/run-settings";
import { message } from "@/lib/messages/message";
import { AppError, found, invalidField, invalidFields } from "@/lib/server/errors";
import type { Endpoint, Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";
import { projectEndpoint } from "../endpoints/require-endpoint";
import { type CriterionView, currentCriteria } from "../rubrics/current-criteria";
import { withGuidance } from "../rubrics/judge-guidance";
import { type CostEstimate, pairsWalked } from "./estimate-cost";
import { estimateOn } from "./estimate-on";
import { trainExamples } from "./train-examples";

export const experimentInput = inProject.extend({
  releaseId: z.uuid(),
  /** The first is the baseline of the others. */
  endpointIds: z.array(z.uuid()).min(1).max(20),
  judgeId: z.uuid().nullable().default(null),
  /** Left out, the judge chooses among candidates too. */
  chooserId: z.uuid().nullable().default(null),
  /** The second model was fine-tuned from the first. */
  beforeAndAfter: z.boolean().default(false),
  useCache: runSettings.shape.useCache,
  ...grid.shape,
});

type Plan = {
  arms: Arm<Endpoint>[];
  chooserId: string | null;
  criteria: CriterionView[];
  estimate: CostEstimate;
};

/** Checks a grid against the release and the endpoints, and says what it would cost. It stores nothing. */
export async function planExperiment(
  project: Project,
  input: z.output<typeof experimentInput>,
): Promise<Plan> {
  const { projectId, releaseId, endpointIds, strategies, decodings, maxTokens, seed, split } = input;
  found(await db().release.findUnique({ where: { id: releaseId, projectId } }));
  const models = await Promise.all(
    [...new Set(endpointIds)].map((id) => projectEndpoint(project, id, "endpointIds")),
  );
  if (
    input.beforeAndAfter &&
    (models.length !== 2 || strategies.length * decodings.length > 1 || split !== "test")
  )
    throw invalidField("endpointIds", message("experiments.errors.beforeAfter"));

  const covered = { releaseItems: { some: { releaseId, split: split === "all" ? undefined : split } } };
  const generates = await db().pairRevision.findFirst({
    where: { ...covered, prompt_for_generation: { not: null } },
  });
  if (generates && !input.judgeId) throw invalidField("judgeId", message("errors.judgeNeeded"));
  const judge = generates && input.judgeId ? await projectEndpoint(project, input.judgeId, "judgeId") : null;
  const chooses = judge && strategies.some(({ name }) => name === "best-of");
  const chooser = chooses ? await projectEndpoint(project, input.chooserId ?? judge.id, "chooserId") : null;
  const inUse = (await currentCriteria(db(), projectId)).filter(({ active }) => active);
  const examples = strategies.some(({ name }) => name === "few-shot") ? await trainExamples(releaseId) : [];
  const pairs = await db().pairRevision.count({ where: covered });
  const problems = gridProblems(input, {
    models,
    helpers: [judge, chooser].flatMap((helper) => helper ?? []),
    pairs,
    examples: examples.length,
    criteria: inUse.map(({ name }) => name),
  });
  if (problems.length > 0) throw invalidFields(problems);
  if (generates && inUse.length === 0) throw new AppError("conflict", message("errors.criteriaNeeded"));

  const chosen = inUse.filter(({ name }) => input.criteria.length === 0 || input.criteria.includes(name));
  const criteria = await withGuidance(db(), chosen);
  const arms = armsOf(models, input);
  const priced = arms.map((arm) => ({
    system: systemName(arm.model.name, arm.variant),
    model: arm.model,
    plan: {
      ...arm,
      maxTokens,
      seed,
      server: arm.model.server,
      kind: arm.model.kind,
      criteria,
      examples: examples.slice(0, pairsWalked),
    },
  }));
  const estimate = await estimateOn(covered, priced, { judge, chooser });
  return { arms, chooserId: chooser?.id ?? null, criteria, estimate };
}
