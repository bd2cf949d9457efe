import type { Role } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type ProjectRow = { id: string; name: string; simulated: boolean; roles: Role[] };

export const listProjects = defineUseCase({
  permission: "signedIn",
  input: noInput,
  async run({ user }): Promise<ProjectRow[]> {
    const held = { userId: user.id, removedAt: null };
    const projects = await db().project.findMany({
      where: { memberships: { some: held } },
      select: {
        id: true,
        name: true,
        simulated: true,
        memberships: { where: held, orderBy: { role: "asc" } },
      },
      orderBy: [{ simulated: "asc" }, { createdAt: "desc" }],
    });
    return projects.map(({ memberships, ...project }) => ({
      ...project,
      roles: memberships.map((m) => m.role),
    }));
  },
});
