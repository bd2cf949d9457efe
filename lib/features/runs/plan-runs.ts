import { z } from "zod";
import { budget } from "@/lib/domain/experiments/grid";
import { referencesName, runSettings } from "@/lib/domain/run-settings";
import { splits } from "@/lib/domain/splits/splitting";
import { message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import type { Endpoint, Project, RunKind } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";
import { projectEndpoint } from "../endpoints/require-endpoint";
import type { CostEstimate } from "../experiments/estimate-cost";
import { estimateOn } from "../experiments/estimate-on";
import { requirePrices } from "../jobs/within-budget";
import { currentCriteria } from "../rubrics/current-criteria";
import { withGuidance } from "../rubrics/judge-guidance";

export const runsInput = inProject.extend({
  releaseId: z.uuid(),
  endpointIds: z.array(z.uuid()).max(20).default([]),
  /** Adds a control for each endpoint: its questions again, without their context. */
  noContext: z.boolean().default(false),
  /** Adds a run in which the judge scores the pairs' own references. */
  references: z.boolean().default(false),
  /** Left out, the whole release. */
  split: z.enum(splits).nullable().default(null),
  judgeId: z.uuid().nullable().default(null),
  /** For each run by itself. */
  budget,
  ...runSettings.shape,
});

export type PlannedRun = { endpointId: string | null; kind: RunKind; estimatedCost: number | null };

/** The runs that the input asks for, and what they would cost. It stores nothing. */
export async function planRuns(
  project: Project,
  input: z.output<typeof runsInput>,
): Promise<{ runs: PlannedRun[]; estimate: CostEstimate }> {
  const { projectId, releaseId, endpointIds, noContext, references, judgeId, split, maxTokens, seed } = input;
  if (endpointIds.length === 0 && (noContext || !references))
    throw invalidField("endpointIds", message("runs.errors.noModel"));
  found(await db().release.findUnique({ where: { id: releaseId, projectId } }));
  const judge = judgeId ? await projectEndpoint(project, judgeId, "judgeId") : null;
  const models = await Promise.all(
    [...new Set(endpointIds)].map((id) => projectEndpoint(project, id, "endpointIds")),
  );
  requirePrices(input.budget, judge ? [...models, judge] : models);

  const inUse = (await currentCriteria(db(), projectId)).filter(({ active }) => active);
  const criteria = await withGuidance(db(), inUse);
  const arm = { strategy: { name: "plain" }, decoding: { method: "default" }, samples: 1 } as const;
  const plan = { ...arm, maxTokens, seed, server: "other" as const, criteria, examples: [] };
  const planned: { model: Endpoint | null; kind: RunKind }[] = [
    ...models.flatMap((model) => [
      { model, kind: "model" as const },
      ...(noContext ? [{ model, kind: "noContext" as const }] : []),
    ]),
    ...(references ? [{ model: null, kind: "references" as const }] : []),
  ];
  const estimate = await estimateOn(
    { releaseItems: { some: { releaseId, split: split ?? undefined } } },
    planned.map(({ model, kind }) => ({ system: model?.name ?? referencesName, model, plan, kind })),
    { judge, chooser: null },
  );
  const runs = planned.map(({ model, kind }, index) => ({
    endpointId: model?.id ?? null,
    kind,
    estimatedCost: estimate.arms[index]?.cost ?? null,
  }));
  return { runs, estimate };
}
