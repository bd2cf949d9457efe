import { z } from "zod";
import { linkToken } from "@/lib/domain/account";
import type { Role } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { findLiveLink } from "./access-links";

export type LinkDescription =
  | { kind: "dead" | "owner" }
  | { kind: "invite"; project: string; role: Role }
  | { kind: "reset"; email: string };

export const describeLink = defineUseCase({
  permission: "public",
  input: z.object({ token: linkToken }),
  async run(_, { token }): Promise<LinkDescription> {
    const link = await findLiveLink(db(), token);
    if (link?.projectId && link.role) {
      const { name } = await db().project.findUniqueOrThrow({ where: { id: link.projectId } });
      return { kind: "invite", project: name, role: link.role };
    }
    if (link?.userId) {
      const { email } = await db().user.findUniqueOrThrow({ where: { id: link.userId } });
      return { kind: "reset", email };
    }
    return { kind: link ? "owner" : "dead" };
  },
});
