import { z } from "zod";
import { found } from "@/lib/server/errors";
import type { Template, TemplateVersion } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";

export const inTemplate = inProject.extend({ templateId: z.uuid() });

export type Version = TemplateVersion & { template: Template };

export async function newestVersion(tx: Db, projectId: string, templateId: string): Promise<Version> {
  return found(
    await tx.templateVersion.findFirst({
      where: { templateId, template: { projectId } },
      include: { template: true },
      orderBy: { number: "desc" },
    }),
  );
}
