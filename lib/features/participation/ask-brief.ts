import { z } from "zod";
import type { Stop } from "@/lib/domain/task";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { admission } from "../tasks/admit";
import { takePersonsTurn } from "../tasks/persons-turn";
import { holdBrief, type Subject } from "./briefs";
import { roomUnderCap } from "./campaign-stop";

/** Outside a campaign both are null, and the writer chooses freely. `left` counts this pair too. */
export type Asked = { brief: (Subject & { done: number; left: number }) | null; stop: Stop | null };

export const askBrief = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ another: z.boolean().default(false) }),
  run: ({ user, project }, { another }): Promise<Asked> =>
    transaction(async (tx) => {
      await takePersonsTurn(tx, user.id);
      const { stop, taking } = await admission(tx, { project, userId: user.id });
      if (stop || !taking) return { brief: null, stop };
      const held = await holdBrief(tx, taking, { another });
      if ("reason" in held) return { brief: null, stop: held };
      const left = 1 + (await roomUnderCap(tx, taking, "write"));
      const done = await tx.brief.count({ where: { participantId: taking.id, pairId: { not: null } } });
      return { brief: { phenomenon: held.phenomenon, language: held.language, done, left }, stop: null };
    }),
});
