import { z } from "zod";
import { attentionCheck, deriveGold, type GoldKind } from "@/lib/domain/quality/derive-gold";
import { requiredText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { invalidField } from "@/lib/server/errors";
import { GoldUse } from "@/lib/server/generated/client";
import { type Db, takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { goldKind } from "./add-gold";
import { type GoldSource, goldSources } from "./gold-sources";
import { insertGold, type NewGold } from "./insert-gold";

export type GoldOrder = {
  from: "starter" | "accepted";
  language: string;
  kind: GoldKind;
  use: GoldUse;
  count: number;
};

const provenance = (sources: GoldSource[]): Pick<NewGold, "modelWritten" | "barred" | "derived"> => ({
  derived: true,
  modelWritten: sources.some(({ modelWritten }) => modelWritten),
  barred: sources.flatMap(({ seenBy }) => seenBy),
});

function fromSources(
  sources: GoldSource[],
  { kind, use, count }: GoldOrder,
  random: () => number,
): NewGold[] {
  if (use !== "attention") {
    return deriveGold(sources, kind, count, random).map(({ pair, flaw, sources }) => {
      return {
        pair,
        kind,
        use,
        good: flaw === null,
        explanation: flaw ?? "unspoilt",
        ...provenance(sources),
      };
    });
  }
  return shuffled(sources, random)
    .slice(0, count)
    .flatMap((source) => {
      const pair = attentionCheck(source, random);
      return pair ? { pair, kind, use, good: true, explanation: "attention", ...provenance([source]) } : [];
    });
}

/** Returns how many it made, which is fewer than asked where good pairs run out. */
export async function insertDerivedGold(
  tx: Db,
  projectId: string,
  userId: string,
  order: GoldOrder,
): Promise<number> {
  await takeTurn(tx, `gold:${projectId}`);
  const sources = await goldSources(tx, projectId, order.from, order.language);
  const random = seededRandom(`gold ${order.use} ${order.kind} ${sources.length}`);
  let made = 0;
  for (const gold of fromSources(sources, order, random)) {
    made += Number((await insertGold(tx, projectId, userId, gold)) !== null);
  }
  return made;
}

/** Makes gold of the starter pairs or of the project's own best, by leaving half as they are and spoiling half. */
export const makeGold = defineUseCase({
  permission: "gold:write",
  input: inProject.extend({
    from: z.enum(["starter", "accepted"]),
    language: requiredText(35),
    kind: goldKind,
    use: z.enum(GoldUse).default("hidden"),
    count: z.int().min(1).max(200),
  }),
  run: ({ user }, { projectId, ...order }): Promise<{ made: number }> =>
    transaction(async (tx) => {
      if (order.use !== "hidden" && order.kind !== "validate")
        throw invalidField("kind", message("gold.onlyHidden"));
      const made = await insertDerivedGold(tx, projectId, user.id, order);
      if (made === 0) throw invalidField("from", message("gold.noSources", { from: order.from }));
      await audit(tx, { action: "gold.made", actorId: user.id, projectId, details: { ...order, made } });
      return { made };
    }),
});
