import { contentOf } from "@/lib/domain/pair";
import { concernsAbout } from "../../quality/concerns";
import { countedVotes } from "./counted-votes";
import { type KindRules, revisionOf } from "./kind";

export const adjudicate: KindRules<"adjudicate"> = {
  order: "arrival",

  async view(tx, { task }) {
    const revision = revisionOf(task);
    return {
      kind: "adjudicate",
      pair: contentOf(revision),
      votes: await countedVotes(tx, revision.id),
      concerns: await concernsAbout(tx, revision.id),
    };
  },

  async store(tx, { id }, { accept, comment }) {
    await tx.adjudication.create({ data: { assignmentId: id, accept, comment } });
  },

  async settle(tx, task) {
    const revision = revisionOf(task);
    const { accept } = await tx.adjudication.findFirstOrThrow({
      where: { assignment: { taskId: task.id, counted: true } },
      // Two count only where a rejection was undone. The first had been asked in the ordinary way.
      orderBy: { assignment: { submittedAt: "asc" } },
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

  async reopen(tx, task) {
    const revision = revisionOf(task);
    const { count } = await tx.pair.updateMany({
      where: {
        id: revision.pairId,
        OR: [{ decidedBy: "linguist" }, { status: "disputed" }],
        revisions: { some: { id: revision.id, current: true } },
      },
      data: { status: "disputed", decidedBy: null },
    });
    return count > 0 ? 1 : null;
  },
};
