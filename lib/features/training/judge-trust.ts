import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { type CriterionTrust, type ScoredAnchor, sampleVerdicts } from "../calibration/anchors-of-run";

type Finding = CriterionTrust & { judgeId: string; judge: string; rubricId: string };

export type Calibrated = {
  /** People's scores, by output. */
  anchors: Map<string, ScoredAnchor["scores"]>;
  trusts: (judgeId: string, rubricId: string, phenomena: string[]) => boolean;
  trusted: { judge: string; criterion: string }[];
};

/** A judge counts under a rubric version where some sample trusts it and none distrusts it, over all or in the pair's phenomena. */
export async function calibrated(project: Project): Promise<Calibrated> {
  const samples = await db().anchorSampleRun.findMany({
    where: { sample: { projectId: project.id, anchors: { some: { task: { answered: { gt: 0 } } } } } },
    include: {
      run: { include: { judge: true, rubrics: { include: { rubric: { include: { criterion: true } } } } } },
    },
    orderBy: { sample: { number: "asc" } },
  });
  const [anchors, findings, seen]: [Calibrated["anchors"], Finding[], Set<string>] = [
    new Map(),
    [],
    new Set(),
  ];
  for (const { sampleId, run } of samples) {
    const key = `${sampleId} ${run.judgeId}`;
    if (!run.judge || seen.has(key)) continue;
    seen.add(key);
    const verdicts = await sampleVerdicts(project, sampleId, run.id);
    for (const { outputId, scores } of verdicts.anchors) anchors.set(outputId, scores);
    for (const { rubricId, rubric } of run.rubrics) {
      const verdict = verdicts.trust.find(({ criterion }) => criterion === rubric.criterion.name);
      if (verdict) findings.push({ ...verdict, rubricId, judgeId: run.judge.id, judge: run.judge.name });
    }
  }
  const trusts: Calibrated["trusts"] = (judgeId, rubricId, phenomena) => {
    const own = findings.filter((each) => each.judgeId === judgeId && each.rubricId === rubricId);
    const fails = ({ trust, untrustedIn }: Finding): boolean =>
      trust === "untrusted" || untrustedIn.some((name) => phenomena.includes(name));
    return own.some(({ trust }) => trust === "trusted") && !own.some(fails);
  };
  const trusted = findings
    .filter(({ judgeId, rubricId }) => trusts(judgeId, rubricId, []))
    .map(({ judge, criterion }) => [`${judge}\n${criterion}`, { judge, criterion }] as const);
  return { anchors, trusts, trusted: [...new Map(trusted).values()] };
}
