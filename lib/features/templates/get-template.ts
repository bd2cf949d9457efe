import type { TemplateContent } from "@/lib/domain/templates/template";
import { db } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { describeVersion, type VersionView } from "./describe-version";
import { inTemplate, newestVersion } from "./in-template";

export type TemplateDetail = {
  id: string;
  name: string;
  modelWritten: boolean;
  content: TemplateContent;
  version: VersionView;
  /** Newest first. */
  earlier: VersionView[];
};

export const getTemplate = defineUseCase({
  permission: "project:manage",
  input: inTemplate,
  async run(_, { projectId, templateId }): Promise<TemplateDetail> {
    const newest = await newestVersion(db(), projectId, templateId);
    const earlier = await db().templateVersion.findMany({
      where: { templateId, number: { lt: newest.number } },
      orderBy: { number: "desc" },
    });
    return {
      id: templateId,
      name: newest.template.name,
      modelWritten: newest.template.modelWritten,
      content: newest.content as TemplateContent,
      version: await describeVersion(projectId, newest),
      earlier: await Promise.all(earlier.map((version) => describeVersion(projectId, version))),
    };
  },
});
