import { z } from "zod";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { contentOf, type PairContent } from "@/lib/domain/pair";
import type { ItemReport } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type ReportRow = Pick<ItemReport, "id" | "reason" | "comment" | "reply" | "upheld" | "createdAt"> & {
  reporter: string;
  pair: PairContent;
  withheld: boolean;
};

export type ReportList = Page<ReportRow> & { waiting: number };

export const listReports = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ show: z.enum(["waiting", "decided"]).default("waiting"), ...pagedByRow }),
  async run(_, { projectId, show, page, cursor }): Promise<ReportList> {
    const where = { projectId, upheld: show === "waiting" ? null : { not: null } };
    const reports = await db().itemReport.findMany({
      where,
      include: { reporter: { select: { name: true } }, revision: true, task: { select: { withheld: true } } },
      orderBy: [{ createdAt: "desc" }, { id: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const rows = reports.map(
      ({ id, reason, comment, reply, upheld, createdAt, reporter, revision, task }) => ({
        ...{ id, reason, comment, reply, upheld, createdAt },
        reporter: reporter.name,
        pair: contentOf(revision),
        withheld: task?.withheld ?? false,
      }),
    );
    return {
      ...pageOfRows(rows, await db().itemReport.count({ where }), { page, cursor }),
      waiting: await db().itemReport.count({ where: { projectId, upheld: null } }),
    };
  },
});
