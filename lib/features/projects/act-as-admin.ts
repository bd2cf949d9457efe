import { z } from "zod";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { findByName, findProject } from "../report/find-by-name";

export type Acting = {
  actor: { userId: string; sessionVersion: number };
  projectId: string;
  releases: { id: string; name: string }[];
};

/**
 * The command line has the database, so it needs no password, but what it does is recorded under a
 * person. Left out, that is the admin who has been one longest.
 */
export const actAsAdmin = defineUseCase({
  permission: "system",
  input: z.object({ project: z.string(), as: z.string() }).partial(),
  async run(_, names): Promise<Acting> {
    const { id: projectId } = await findProject(names.project);
    const memberships = await db().membership.findMany({
      where: { projectId, role: "admin", removedAt: null, user: { disabledAt: null, simulated: false } },
      include: { user: true },
      orderBy: { createdAt: "asc" },
    });
    const admins = memberships.map(({ user }) => ({ ...user, name: user.email }));
    const { id: userId, sessionVersion } = findByName(
      admins,
      names.as?.toLowerCase(),
      admins[0],
      "imports.errors.whichAdmin",
    );
    const releases = await db().release.findMany({
      where: { projectId },
      select: { id: true, name: true },
      orderBy: { createdAt: "desc" },
    });
    return { actor: { userId, sessionVersion }, projectId, releases };
  },
});
