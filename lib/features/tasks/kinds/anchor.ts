import type { Transcript } from "@/lib/domain/conversation";
import type { ReplyView } from "@/lib/domain/reply-view";
import { criterionApplies } from "@/lib/domain/rubric";
import { withholdNames } from "@/lib/domain/withhold-names";
import { message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";
import { anchoredConversation } from "../../conversations/anchored-conversation";
import { type RunCriterion, runCriteria } from "../../runs/run-criteria";
import { compare } from "./compare";
import type { KindRules, Work } from "./kind";
import { isBlind } from "./kind";

type Subject = {
  /** The columns by which a rating names what was scored. */
  scored: { anchorId: string; outputId: string } | { conversationId: string };
  criteria: RunCriterion[];
  overlap: number;
  shown: () => Promise<ReplyView | { conversation: Transcript }>;
};

async function subjectOf(tx: Db, task: Work["task"]): Promise<Subject> {
  if (task.conversationAnchorId) return anchoredConversation(tx, task.conversationAnchorId);
  const { id, sample, output } = await tx.anchor.findUniqueOrThrow({
    where: { id: task.anchorId ?? "" },
    include: { sample: true, output: { select: { id: true, runId: true, text: true } } },
  });
  const { context, prompt_for_generation, language, phenomenon } = found(task.revision);
  const criteria = (await runCriteria(tx, output.runId)).filter(({ phenomena }) =>
    criterionApplies(phenomena, phenomenon),
  );
  async function shown(): Promise<ReplyView> {
    const runs = await tx.run.findMany({
      where: { samples: { some: { sampleId: sample.id } } },
      select: { importedSystem: true, endpoint: true },
    });
    const names = runs.flatMap(({ importedSystem, endpoint }) =>
      endpoint ? [endpoint.name, endpoint.model, endpoint.family] : (importedSystem ?? []),
    );
    const reply = withholdNames(output.text ?? "", names, `${context}\n${prompt_for_generation}`);
    return { context, task: prompt_for_generation ?? "", reply, language };
  }
  return { scored: { anchorId: id, outputId: output.id }, criteria, overlap: sample.overlap, shown };
}

const score: KindRules<"anchor"> = {
  order: "personal",

  async view(tx, { task }) {
    const { shown, criteria } = await subjectOf(tx, task);
    return {
      kind: "anchor",
      ...(await shown()),
      criteria: criteria.map(({ name, rubric }) => ({ name, ...rubric })),
    };
  },

  async store(tx, work, { scores }) {
    const { id: assignmentId, userId, task } = work;
    const { scored, criteria } = await subjectOf(tx, task);
    const given = new Map(scores.map(({ criterion, score }) => [criterion, score]));
    if (scores.length !== criteria.length || criteria.some(({ name }) => !given.has(name))) {
      throw invalidField("answer.scores", message("errors.scoreEveryCriterion"));
    }
    const blind = await isBlind(tx, work);
    await tx.rating.createMany({
      data: criteria.map(({ name, rubricId, version }) => ({
        criterion: name,
        rubricId,
        rubricVersion: String(version),
        rater: userId,
        raterKind: "human",
        score: given.get(name),
        blind,
        ...scored,
        assignmentId,
      })),
    });
  },

  settle: async () => "close",

  reopen: async (tx, task) => (await subjectOf(tx, task)).overlap,
};

const rulesOf = ({ comparisonId }: Work["task"]): KindRules<"anchor"> => (comparisonId ? compare : score);

export const anchor: KindRules<"anchor"> = {
  ...score,
  view: (tx, work) => rulesOf(work.task).view(tx, work),
  store: (tx, work, answer) => rulesOf(work.task).store(tx, work, answer),
  reopen: (tx, task, project) => rulesOf(task).reopen(tx, task, project),
};
