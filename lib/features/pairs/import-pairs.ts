import { flag, mappingInQuery, upload } from "@/lib/domain/upload";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { importAtOnce } from "../imports/import-at-once";
import type { ImportReport, PairsFound } from "../imports/import-report";

export const importPairs = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ ...upload, accept: flag, mapping: mappingInQuery }),
  run: (access, { accept, mapping, ...file }): Promise<ImportReport<PairsFound>> =>
    importAtOnce<PairsFound>(access, file, { kind: "pairs", accept, mapping }),
});
