import { Prisma } from "@/lib/server/generated/client";
import { fromDrafts, outcomeOfDraft } from "../../attacker/draft-outcomes";
import { letter, type TableOf } from "../table";
import { callColumns, exchange } from "./run-tables";

export const attackDrafts: TableOf = (scope) => ({
  key: ['k."number" * 1000000::bigint + d."number"', "bigint"],
  from: Prisma.sql`${fromDrafts} WHERE k."projectId" = ${scope.project.id}::uuid`,
  columns: {
    attack: ["integer", 'k."number"'],
    draft_number: ["integer", 'd."number"'],
    attacker: '(SELECT "name" FROM "Endpoint" WHERE "id" = k."attackerId")',
    target: '(SELECT "name" FROM "Endpoint" WHERE "id" = k."targetId")',
    language: 'k."language"',
    seed: ["integer", 'k."seed"'],
    phenomenon: ["list", 'ARRAY[d."phenomenon"]'],
    outcome: outcomeOfDraft,
    pair_id: `CASE WHEN d."fate" = 'kept' THEN p."id" END`,
    repeats_pair_id: `CASE WHEN d."fate" = 'repeat' THEN p."id" END`,
    trap: 'd."trap"',
    status: 'd."status"',
    reply: 'd."text"',
    ...callColumns("d"),
    ...exchange("d", scope),
    target_status: 'w."status"',
    target_letter: letter('w."choice"'),
    target_reply: 'w."text"',
    target_tokens: ["integer", 'w."inputTokens" + w."outputTokens"'],
  },
});
