import { z } from "zod";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import type { Caller } from "@/lib/server/authorize";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export type AccountRow = Caller & { disabled: boolean };

export const listAccounts = defineUseCase({
  permission: "owner",
  input: z.object({ ...pagedByRow }),
  async run(_, { page, cursor }): Promise<Page<AccountRow>> {
    const where = { simulated: false, anonymisedAt: null };
    const users = await db().user.findMany({
      where,
      select: { id: true, name: true, email: true, isOwner: true, disabledAt: true },
      orderBy: { email: "asc" },
      ...rowWindow({ page, cursor }),
    });
    const rows = users.map(({ disabledAt, ...user }) => ({ ...user, disabled: disabledAt !== null }));
    return pageOfRows(rows, await db().user.count({ where }), { page, cursor });
  },
});
