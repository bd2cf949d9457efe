import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import type { Role } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type MemberRow = { id: string; name: string; email: string; simulated: boolean; roles: Role[] };

export const listMembers = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ ...pagedByRow }),
  async run(_, { projectId, page, cursor }): Promise<Page<MemberRow>> {
    const held = { projectId, removedAt: null };
    const where = { memberships: { some: held } };
    const users = await db().user.findMany({
      where,
      select: { id: true, name: true, email: true, simulated: true, memberships: { where: held } },
      orderBy: [{ simulated: "asc" }, { name: "asc" }, { id: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const rows = users.map(({ memberships, ...user }) => ({
      ...user,
      roles: memberships.map((m) => m.role),
    }));
    return pageOfRows(rows, await db().user.count({ where }), { page, cursor });
  },
});
