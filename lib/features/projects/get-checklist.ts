import { can, roles } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** How far the project has come along the loop. */
export type Checklist = Record<
  | "endpoints"
  | "members"
  | "scorers"
  | "paused"
  | "reports"
  | "pairs"
  | "accepted"
  | "rounds"
  | "releases"
  | "finishedRuns"
  | "anchors"
  | "scoredAnchors"
  | "ratingSets",
  number
>;

export const getChecklist = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run({ project }, { projectId }): Promise<Checklist> {
    const where = { projectId };
    return {
      endpoints: await db().endpoint.count({ where: { simulated: project.simulated } }),
      members: await db().user.count({ where: { memberships: { some: { projectId, removedAt: null } } } }),
      scorers: await db().user.count({
        where: {
          memberships: {
            some: {
              projectId,
              removedAt: null,
              role: { in: roles.filter((role) => can([role], "tasks:anchor")) },
            },
          },
        },
      }),
      paused: await db().standing.count({ where: { projectId, state: "paused" } }),
      reports: await db().itemReport.count({ where: { projectId, upheld: null } }),
      pairs: await db().pair.count({ where: { projectId, status: { not: "gold" } } }),
      accepted: await db().pair.count({ where: { projectId, status: "accepted" } }),
      rounds: await db().round.count({ where }),
      releases: await db().release.count({ where }),
      finishedRuns: await db().run.count({ where: { projectId, status: "finished" } }),
      anchors: await db().task.count({ where: { projectId, anchorId: { not: null } } }),
      scoredAnchors: await db().task.count({
        where: { projectId, anchorId: { not: null }, answered: { gt: 0 } },
      }),
      ratingSets: await db().ratingSet.count({ where }),
    };
  },
});
