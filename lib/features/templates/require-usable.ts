import type { TemplateContent } from "@/lib/domain/templates/template";
import { invalidFields } from "@/lib/server/errors";
import { onThread } from "@/lib/server/off-thread";
import { db } from "@/lib/server/runtime";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import type { check } from "./templates.thread";

export async function requireUsable(projectId: string, content: TemplateContent): Promise<void> {
  await requirePhenomena(db(), projectId, content.pair.phenomenon, "pair.phenomenon");
  const problems = await onThread<typeof check>("templates", content, "check");
  if (problems.length > 0) throw invalidFields(problems);
}
