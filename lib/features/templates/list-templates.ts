import type { TemplateContent } from "@/lib/domain/templates/template";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { describeVersion, type VersionView } from "./describe-version";

export type TemplateRow = {
  id: string;
  name: string;
  modelWritten: boolean;
  starterId: string | null;
  phenomenon: string[];
  language: string;
  /** Of all its versions. */
  pairs: number;
  version: VersionView;
};

export const listTemplates = defineUseCase({
  permission: "project:manage",
  input: inProject,
  async run(_, { projectId }): Promise<TemplateRow[]> {
    const templates = await db().template.findMany({
      where: { projectId },
      include: { versions: { orderBy: { number: "desc" }, take: 1 } },
      orderBy: [{ createdAt: "asc" }, { name: "asc" }],
    });
    const rows: TemplateRow[] = [];
    for (const { id, name, modelWritten, starterId, versions } of templates) {
      const newest = found(versions[0]);
      const { phenomenon, language } = (newest.content as TemplateContent).pair;
      const pairs = await db().pair.count({ where: { templateId: id } });
      const version = await describeVersion(projectId, newest);
      rows.push({ id, name, modelWritten, starterId, phenomenon, language, pairs, version });
    }
    return rows;
  },
});
