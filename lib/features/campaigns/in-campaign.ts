import { z } from "zod";
import { inProject } from "@/lib/server/use-case";

export const inCampaign = inProject.extend({ campaignId: z.uuid() });
