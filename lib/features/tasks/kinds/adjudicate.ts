import { contentOf } from "@/lib/domain/pair";
import { countedVotes } from "./counted-votes";
import type { KindRules } from "./kind";

export const adjudicate: KindRules<"adjudicate"> = {
  order: "arrival",

  async view(tx, { task: { revision } }) {
    return { kind: "adjudicate", pair: contentOf(revision), votes: await countedVotes(tx, revision.id) };
  },

  async store(tx, { id }, { accept, comment }) {
    await tx.adjudication.create({ data: { assignmentId: id, accept, comment } });
  },

  async settle(tx, { id: taskId, revision }) {
    const { accept } = await tx.adjudication.findFirstOrThrow({
      where: { assignment: { taskId, counted: true } },
    });
    // An admin may have decided or edited the pair meanwhile, and that stands.
    await tx.pair.updateMany({
      where: {
        id: revision.pairId,
        status: "disputed",
        revisions: { some: { id: revision.id, current: true } },
      },
      data: { status: accept ? "accepted" : "rejected", decidedBy: "linguist" },
    });
    return "close";
  },
};
