import { can, roles } from "@/lib/domain/permissions";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { countPairs } from "../pairs/count-pairs";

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
    const counts = await countPairs(projectId);
    const anchors = { projectId, kind: "anchor", anchorId: { not: null } } as const;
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
      pairs: Object.values(counts).reduce((sum, count) => sum + count),
      accepted: counts.accepted,
      rounds: await db().round.count({ where }),
      releases: await db().release.count({ where }),
      finishedRuns: await db().run.count({ where: { projectId, status: "finished" } }),
      anchors: await db().task.count({ where: anchors }),
      scoredAnchors: await db().task.count({
        where: { ...anchors, answered: { gt: 0 } },
      }),
      ratingSets: await db().ratingSet.count({ where }),
    };
  },
});
