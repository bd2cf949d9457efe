import { z } from "zod";
import { nameText } from "@/lib/domain/text";
import { found } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";
import { withGuidance } from "../rubrics/judge-guidance";
import { type GuidedCriterion, runCriteria } from "../runs/run-criteria";

export const onSubject = inProject.extend({ sampleId: z.uuid(), criterion: nameText });

export type Judge = { id: string; name: string };

/** What the workshop works on: one criterion of one sample, as the sample's runs were judged on it. */
export type Subject = {
  projectId: string;
  sampleId: string;
  criterion: GuidedCriterion;
  /** The original judges. Runs of one sample usually share one. */
  judges: Judge[];
};

/** One for each of the sample's criteria, which all its runs share. */
export async function subjectsOf(tx: Db, projectId: string, sampleId: string): Promise<Subject[]> {
  const runs = await tx.run.findMany({
    where: { projectId, samples: { some: { sampleId } } },
    select: { id: true, judge: { select: { id: true, name: true } } },
    orderBy: { number: "asc" },
  });
  const judges = [...new Map(runs.flatMap(({ judge }) => (judge ? [[judge.id, judge]] : []))).values()];
  const criteria = await withGuidance(tx, await runCriteria(tx, found(runs[0]).id));
  return criteria.map((criterion) => ({ projectId, sampleId, criterion, judges }));
}

export async function requireSubject(tx: Db, input: z.output<typeof onSubject>): Promise<Subject> {
  const subjects = await subjectsOf(tx, input.projectId, input.sampleId);
  return found(subjects.find(({ criterion }) => criterion.name === input.criterion));
}

export async function subjectOfTrial(
  tx: Db,
  trial: { projectId: string; sampleId: string; rubricId: string },
): Promise<Subject> {
  const subjects = await subjectsOf(tx, trial.projectId, trial.sampleId);
  return found(subjects.find(({ criterion }) => criterion.rubricId === trial.rubricId));
}
