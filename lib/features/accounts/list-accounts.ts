import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import type { Caller } from "@/lib/server/authorize";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";

export type AccountRow = Caller & { disabled: boolean };

export const listAccounts = defineUseCase({
  permission: "owner",
  input: z.object({ page: pageNumber }),
  async run(_, { page }): Promise<Page<AccountRow>> {
    const where = { simulated: false, anonymisedAt: null };
    const users = await db().user.findMany({
      where,
      select: { id: true, name: true, email: true, isOwner: true, disabledAt: true },
      orderBy: { email: "asc" },
      ...pageWindow(page),
    });
    const rows = users.map(({ disabledAt, ...user }) => ({ ...user, disabled: disabledAt !== null }));
    return { rows, total: await db().user.count({ where }), page };
  },
});
