import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { issueLink } from "../accounts/access-links";
import { mayReset } from "../accounts/may-reset";
import { fromProlific, returnUrlOf } from "./return-key";

/** For a participant who is locked out. Send it through Prolific's messages, which prove who reads it. */
export const createReturnLink = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ userId: z.uuid() }),
  allowsToken: () => false,
  async run({ user }, { projectId, userId }): Promise<{ url: string }> {
    found(await db().user.findFirst({ where: { id: userId, memberships: { some: { projectId } } } }));
    const eligible = await db().user.count({ where: { id: userId, ...fromProlific } });
    if (eligible === 0 || !(await mayReset(db(), user.id, userId))) {
      throw new AppError("forbidden", message("campaigns.errors.noReturnLink"));
    }
    await audit(db(), { action: "returnLink.made", actorId: user.id, projectId, details: { userId } });
    const { token } = await issueLink(db(), { kind: "reset", userId, createdById: user.id, days: 7 });
    return { url: returnUrlOf(token) };
  },
});
