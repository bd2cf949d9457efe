import { isDeepStrictEqual } from "node:util";
import type { UntouchedTrial } from "@/lib/domain/workshop-results";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { statisticsIn } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { trust } from "@/lib/stats/trust";
import { findDrafts } from "./drafts";
import { trialScores } from "./score-sets";
import { entering, sideAnchors } from "./side-anchors";
import { subjectsOf } from "./subject";
import { summariseTrials } from "./summarise-trials";
import type * as jobs from "./workshop.thread";

/** The finished measurements on a sample's untouched anchors, by criterion and then newest first. */
export async function untouchedTrials(
  { id: projectId, trustBar }: Pick<Project, "id" | "trustBar">,
  sampleId: string,
): Promise<UntouchedTrial[]> {
  const all = (await summariseTrials(projectId, sampleId)).filter(({ kind }) => kind === "untouched");
  if (all.length === 0) return [];
  const subjects = await subjectsOf(db(), projectId, sampleId);
  const drafts = await findDrafts(db(), { sampleId });
  const anchors = await sideAnchors(sampleId, "untouched");

  const results: UntouchedTrial[] = [];
  for (const trial of all.filter(({ status }) => status === "finished")) {
    const { criterion } = found(subjects.find((subject) => subject.criterion.rubricId === trial.rubricId));
    const draft = found(drafts.find(({ id }) => id === trial.draftId));
    const scores = await trialScores(trial.id);
    const outputs = entering(
      anchors.filter((anchor) => anchor.criterion === criterion.name),
      ({ outputId, humans }) => humans.length > 0 && scores.has(outputId),
    ).map(({ outputId, item, humans, weight }) => ({
      item,
      humans,
      score: scores.get(outputId) ?? null,
      weight,
    }));
    const figures = await statisticsIn<typeof jobs>("workshop")("figuresOf", outputs);
    const looks = all.filter(({ rubricId }) => rubricId === trial.rubricId);
    results.push({
      ...figures,
      trialId: trial.id,
      criterion: criterion.name,
      judge: trial.judge,
      model: trial.model,
      draftNumber: draft.number,
      hasInstructions: draft.instructions !== "",
      examples: draft.examples.length,
      adoptedAs: draft.adoptedAs,
      trust: trust(figures.spearman, trustBar),
      look: trial.number,
      looks: looks.length,
      draftsMeasured: new Set(looks.map(({ draftId }) => draftId)).size,
      scoredUnder: criterion.version,
      reworded: !isDeepStrictEqual(draft.rubric, criterion.rubric),
    });
  }
  return results;
}
