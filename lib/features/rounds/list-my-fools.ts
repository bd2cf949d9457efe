import { z } from "zod";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { foolOutcomes, type RoundMode } from "@/lib/domain/round";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type AttemptView, attemptView } from "./attempt-rules";
import { withOutcome } from "./count-outcomes";

export type MyFool = AttemptView & {
  round: string;
  mode: RoundMode;
  context: string;
  task: string;
  language: string;
};

export type MyFools = Page<MyFool> & { counts: Record<(typeof foolOutcomes)[number], number> };

/** The writer's own fools. They learn people's decision, and not who decided or how each voted. */
export const listMyFools = defineUseCase({
  permission: "rounds:play",
  input: inProject.extend({ outcome: z.enum(foolOutcomes).default("confirmed"), ...pagedByRow }),
  async run({ user }, { projectId, outcome, page, cursor }): Promise<MyFools> {
    const mine = { writerId: user.id, round: { projectId } };
    const counts = { confirmed: 0, unverified: 0, overturned: 0 };
    for (const name of foolOutcomes)
      counts[name] = await db().attempt.count({ where: { ...mine, ...withOutcome(name) } });
    const fools = await db().attempt.findMany({
      where: { ...mine, ...withOutcome(outcome) },
      include: { round: true, revision: true },
      orderBy: [{ askedAt: "desc" }, { id: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const rows = fools.map(({ round, revision, ...attempt }) => ({
      ...attemptView(attempt),
      round: round.name,
      mode: round.mode,
      context: revision.context,
      task: revision.prompt_for_generation ?? "",
      language: revision.language,
    }));
    return { ...pageOfRows(rows, counts[outcome], { page, cursor }), counts };
  },
});
