import { z } from "zod";
import type { DraftContent } from "@/lib/domain/draft";
import type { RubricContent } from "@/lib/domain/rubric";
import { nameText } from "@/lib/domain/text";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { currentCriteria } from "../rubrics/current-criteria";
import { withGuidance } from "../rubrics/judge-guidance";
import { type DraftView, findDrafts } from "./drafts";
import { type Judge, subjectsOf } from "./subject";
import { summariseTrials, type TrialRow } from "./summarise-trials";

export type SideCounts = { pairs: number; anchors: number };

export type Workshop = {
  projectId: string;
  simulated: boolean;
  trustBar: number;
  /** Newest first. */
  samples: { id: string; number: number }[];
  sampleId: string;
  criteria: string[];
  criterion: string;
  judges: Judge[];
  split: { seed: number; share: number } | null;
  /** Over all criteria. Another sample's split may have set pairs aside before this one has its own. */
  sides: { tuning: SideCounts; untouched: SideCounts };
  /** The rubric that people scored the sample under. */
  scoredUnder: { version: number; rubric: RubricContent };
  /** The criterion's newest version, which new runs use. */
  current: DraftContent & { version: number };
  drafts: DraftView[];
  /** On either side of the split, newest first. */
  trials: TrialRow[];
};

async function countSides(sampleId: string): Promise<Workshop["sides"]> {
  const rows = await db().$queryRaw<(SideCounts & { tuning: boolean })[]>`
    SELECT t."pairId" IS NOT NULL AS "tuning", count(DISTINCT p."pairId")::int AS "pairs", count(*)::int AS "anchors"
    FROM "Anchor" a JOIN "Output" o ON o."id" = a."outputId" JOIN "PairRevision" p ON p."id" = o."revisionId"
      LEFT JOIN "TuningPair" t ON t."pairId" = p."pairId"
    WHERE a."sampleId" = ${sampleId}::uuid GROUP BY 1`;
  function side(tuning: boolean): SideCounts {
    const { pairs = 0, anchors = 0 } = rows.find((row) => row.tuning === tuning) ?? {};
    return { pairs, anchors };
  }
  return { tuning: side(true), untouched: side(false) };
}

/** What is not named is the newest sample that fits, and its first criterion. Null where there is no sample. */
export const getWorkshop = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ sampleId: z.uuid().optional(), criterion: nameText.optional() }),
  async run({ project: { simulated, trustBar } }, { projectId, ...wanted }): Promise<Workshop | null> {
    const samples = await db().anchorSample.findMany({
      where: { projectId },
      select: { id: true, number: true },
      orderBy: { number: "desc" },
    });
    if (samples.length === 0 && !wanted.sampleId) return null;
    const judgedOnIt = { run: { rubrics: { some: { rubric: { criterion: { name: wanted.criterion } } } } } };
    const { id: sampleId, split } = found(
      await db().anchorSample.findFirst({
        where: { projectId, id: wanted.sampleId, runs: { some: judgedOnIt } },
        select: { id: true, split: { select: { seed: true, share: true } } },
        orderBy: { number: "desc" },
      }),
    );
    const subjects = await subjectsOf(db(), projectId, sampleId);
    const { criterion, judges } = found(
      subjects.find(({ criterion: { name } }) => name === (wanted.criterion ?? name)),
    );
    const { name, rubricId } = criterion;
    const newest = await withGuidance(db(), await currentCriteria(db(), projectId));
    const { version, rubric, guidance } = found(newest.find((other) => other.name === name));
    const trials = await summariseTrials(projectId, sampleId);
    return {
      projectId,
      simulated,
      trustBar,
      samples,
      sampleId,
      criteria: subjects.map((subject) => subject.criterion.name),
      criterion: name,
      judges,
      split,
      sides: await countSides(sampleId),
      scoredUnder: { version: criterion.version, rubric: criterion.rubric },
      current: { version, rubric, ...guidance },
      drafts: await findDrafts(db(), { sampleId, criterion: { name } }),
      trials: trials.filter((trial) => trial.rubricId === rubricId && trial.draftId !== null),
    };
  },
});
