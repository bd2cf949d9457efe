import type { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { importPlan } from "@/lib/domain/import-plan";
import { inMemory } from "@/lib/formats/file-source";
import type { ProjectAccess } from "@/lib/server/authorize";
import { AppError, invalidFields } from "@/lib/server/errors";
import { refuseProblems } from "@/lib/server/refuse-problems";
import { checkAndStore } from "./check-and-store";
import { checkFile } from "./check-file";
import type { Found, ImportReport } from "./import-report";

type Sent = { bytes: Uint8Array; fileName: string; preview: boolean };

/** For a script with a small file: one request and no job. It is all or nothing. */
export async function importAtOnce<Of extends Found>(
  { user, project }: ProjectAccess,
  { bytes, fileName, preview }: Sent,
  given: z.input<typeof importPlan> & Pick<Of, "kind">,
): Promise<ImportReport<Of>> {
  const { data: plan, error } = importPlan.safeParse(given);
  if (error) throw invalidFields(fieldProblems(error));
  const source = inMemory(bytes, fileName);
  if (preview) return (await checkFile(project, source, plan)).report as ImportReport<Of>;
  const report = await checkAndStore({ project, userId: user.id, fileName, plan }, source, {
    async approve({ report }) {
      const [first] = report.problems;
      if (first?.message.key === "errors.simulatedFile") throw new AppError("invalid", first.message);
      refuseProblems(report);
    },
  });
  return report as ImportReport<Of>;
}
