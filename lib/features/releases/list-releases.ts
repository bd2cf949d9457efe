import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { type ReleaseRow, summariseReleases } from "./summarise-releases";

export const listReleases = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<(ReleaseRow & { hard: number })[]> {
    const hardItems = await db().releaseItem.groupBy({
      by: ["releaseId"],
      where: { release: { projectId }, revision: { pair: { fool: { isNot: null } } } },
      _count: true,
    });
    return (await summariseReleases(projectId)).map((release) => ({
      ...release,
      hard: hardItems.find(({ releaseId }) => releaseId === release.id)?._count ?? 0,
    }));
  },
});
