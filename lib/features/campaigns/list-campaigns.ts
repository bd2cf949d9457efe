import type { Campaign } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type CampaignRow = Pick<Campaign, "id" | "name" | "state" | "entry"> & { participants: number };

export const listCampaigns = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<CampaignRow[]> {
    const campaigns = await db().campaign.findMany({
      where: { projectId },
      select: { id: true, name: true, state: true, entry: true, _count: { select: { participants: true } } },
      orderBy: { createdAt: "desc" },
    });
    return campaigns.map(({ _count, ...campaign }) => ({ ...campaign, ..._count }));
  },
});
