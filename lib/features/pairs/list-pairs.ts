import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { can } from "@/lib/domain/permissions";
import type { Decider, PairSource } from "@/lib/server/generated/enums";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Gold is a status too, but such pairs are found only under Gold. */
export const listedStatuses = ["pending", "disputed", "accepted", "rejected"] as const;
export type PairStatus = (typeof listedStatuses)[number];

export type PairRow = {
  id: string;
  excerpt: string;
  phenomenon: string[];
  language: string;
  source: PairSource;
  author: string | null;
  modelWritten: boolean;
  status: PairStatus;
  decidedBy: Decider | null;
};

export type PairList = Page<PairRow> & { counts: Record<PairStatus, number> };

/** An admin sees every pair, and an annotator only their own. */
export const listPairs = defineUseCase({
  permission: "pairs:write",
  input: inProject.extend({ status: z.enum(listedStatuses).optional(), page: pageNumber }),
  async run({ user, roles }, { projectId, status, page }): Promise<PairList> {
    const authorId = can(roles, "project:manage") ? undefined : user.id;
    const visible = { projectId, authorId, NOT: { status: "gold" as const } };
    const groups = await db().pair.groupBy({ by: ["status"], where: visible, _count: true });
    const counts = { pending: 0, disputed: 0, accepted: 0, rejected: 0 };
    for (const group of groups) counts[group.status as PairStatus] = group._count;

    const pairs = await db().pair.findMany({
      where: { ...visible, status },
      include: { author: { select: { name: true } }, revisions: { where: { current: true } } },
      orderBy: { position: "desc" },
      ...pageWindow(page),
    });
    const rows = pairs.flatMap((pair) =>
      pair.revisions.map((revision) => ({
        id: pair.id,
        excerpt:
          revision.context || revision.prompt_for_understanding || revision.prompt_for_generation || "",
        phenomenon: revision.phenomenon,
        language: revision.language,
        source: pair.source,
        author: pair.author?.name ?? null,
        modelWritten: pair.modelWritten,
        status: pair.status as PairStatus,
        decidedBy: pair.decidedBy,
      })),
    );
    const total = status ? counts[status] : groups.reduce((sum, group) => sum + group._count, 0);
    return { rows, total, page, counts };
  },
});
