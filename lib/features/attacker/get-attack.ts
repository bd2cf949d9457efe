import { z } from "zod";
import type { DraftOutcome } from "@/lib/domain/attack";
import { type Page, pagedByPlace, pageOfPlaces, placeWindow } from "@/lib/domain/paging";
import { found } from "@/lib/server/errors";
import type { CallStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { fromDrafts, outcomeOfDraft } from "./draft-outcomes";
import { type AttackRow, summariseAttacks } from "./summarise-attacks";

export type DraftRow = {
  number: number;
  phenomenon: string;
  status: CallStatus;
  outcome: DraftOutcome;
  /** The attacker's own words, where they became no pair. */
  text: string | null;
  trap: string | null;
  /** For a repeat, the pair that it resembles, unless that is gold. */
  pairId: string | null;
  asked: { context: string; question: string; key: string; chosen: string | null } | null;
};

export const getAttack = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ attackId: z.uuid(), ...pagedByPlace }),
  async run(_, { projectId, attackId, page, cursor }): Promise<AttackRow & { drafts: Page<DraftRow> }> {
    const attack = found((await summariseAttacks(projectId, attackId))[0]);
    const { skip, take } = placeWindow({ page, cursor });
    const rows = await db().$queryRaw<DraftRow[]>`
      SELECT d."number", d."phenomenon", d."status"::text, ${outcomeOfDraft} AS "outcome", d."trap",
        CASE WHEN d."fate" <> 'kept' THEN d."text" END AS "text", CASE WHEN p."status" <> 'gold' THEN p."id" END AS "pairId",
        CASE WHEN d."fate" = 'kept' THEN json_build_object('context', r."context", 'question', r."prompt_for_understanding",
          'key', r."options"[r."answer" + 1], 'chosen', r."options"[w."choice" + 1]) END AS "asked"
      ${fromDrafts} WHERE k."id" = ${attackId}::uuid ORDER BY d."number" OFFSET ${skip} LIMIT ${take}`;
    return {
      ...attack,
      drafts: pageOfPlaces(rows, await db().attackDraft.count({ where: { attackId } }), { page, cursor }),
    };
  },
});
