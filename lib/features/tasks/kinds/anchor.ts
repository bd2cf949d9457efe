import { criterionApplies } from "@/lib/domain/rubric";
import { withholdNames } from "@/lib/domain/withhold-names";
import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { type RunCriterion, runCriteria } from "../../runs/run-criteria";
import type { KindRules, Work } from "./kind";

type Subject = {
  anchorId: string;
  sampleId: string;
  outputId: string;
  reply: string;
  criteria: RunCriterion[];
};

async function subjectOf(tx: Db, { anchorId, revision }: Work["task"]): Promise<Subject> {
  const { id, sampleId, output } = await tx.anchor.findUniqueOrThrow({
    where: { id: anchorId ?? "" },
    include: { output: { select: { id: true, runId: true, text: true } } },
  });
  const criteria = (await runCriteria(tx, output.runId)).filter(({ phenomena }) =>
    criterionApplies(phenomena, revision.phenomenon),
  );
  return { anchorId: id, sampleId, outputId: output.id, reply: output.text ?? "", criteria };
}

export const anchor: KindRules<"anchor"> = {
  order: "personal",

  async view(tx, { task }) {
    const { sampleId, reply, criteria } = await subjectOf(tx, task);
    const runs = await tx.run.findMany({
      where: { samples: { some: { sampleId } } },
      select: { importedSystem: true, endpoint: true },
    });
    const names = runs.flatMap(({ importedSystem, endpoint }) =>
      endpoint ? [endpoint.name, endpoint.model, endpoint.family] : (importedSystem ?? []),
    );
    const { context, prompt_for_generation, language } = task.revision;
    return {
      kind: "anchor",
      context,
      task: prompt_for_generation ?? "",
      reply: withholdNames(reply, names, `${context}\n${prompt_for_generation}`),
      language,
      criteria: criteria.map(({ name, rubric }) => ({ name, ...rubric })),
    };
  },

  async store(tx, { id: assignmentId, userId, task }, { scores }) {
    const { anchorId, outputId, criteria } = await subjectOf(tx, task);
    const given = new Map(scores.map(({ criterion, score }) => [criterion, score]));
    if (scores.length !== criteria.length || criteria.some(({ name }) => !given.has(name))) {
      throw invalidField("answer.scores", message("errors.scoreEveryCriterion"));
    }
    // Whoever is or was an admin could have looked up the system and the judge's score.
    const blind =
      (await tx.membership.count({ where: { projectId: task.projectId, userId, role: "admin" } })) === 0;
    await tx.rating.createMany({
      data: criteria.map(({ name, rubricId, version }) => ({
        criterion: name,
        rubricId,
        rubricVersion: String(version),
        rater: userId,
        raterKind: "human",
        score: given.get(name),
        blind,
        outputId,
        anchorId,
        assignmentId,
      })),
    });
  },

  settle: async () => "close",

  async reopen(tx, { anchorId }) {
    const where = { anchors: { some: { id: anchorId ?? "" } } };
    return (await tx.anchorSample.findFirstOrThrow({ where })).overlap;
  },
};
