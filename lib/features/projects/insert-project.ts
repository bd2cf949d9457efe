import type { Role } from "@/lib/domain/permissions";
import { starterCriteria } from "@/lib/domain/starter/criteria";
import { starterPhenomena } from "@/lib/domain/starter/phenomena";
import { audit } from "@/lib/server/audit";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";

type NewProject = { name: string; simulated: boolean; userId: string; roles: readonly Role[] };

/** A project with the starting phenomena and rubrics, and its first member. */
export async function insertProject(
  tx: Db,
  { name, simulated, userId, roles }: NewProject,
): Promise<Project> {
  const project = await tx.project.create({ data: { name, simulated } });
  const projectId = project.id;
  await tx.membership.createMany({ data: roles.map((role) => ({ projectId, userId, role })) });
  await tx.phenomenon.createMany({ data: starterPhenomena.map((entry) => ({ ...entry, projectId })) });
  for (const { rubric, ...criterion } of starterCriteria) {
    await tx.criterion.create({
      data: { ...criterion, projectId, rubrics: { create: { ...rubric, version: 1 } } },
    });
  }
  await audit(tx, { action: "project.created", actorId: userId, projectId, details: { name, simulated } });
  return project;
}
