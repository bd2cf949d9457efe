import { Readable } from "node:stream";
import { advanceImport } from "@/lib/features/imports/advance-import";
import { getImport } from "@/lib/features/imports/get-import";
import { startImport } from "@/lib/features/imports/start-import";
import { uploadFile } from "@/lib/features/imports/upload-file";
import type { Lab } from "./people";

export function upload({ admin, projectId }: Lab, content) {
  return uploadFile(admin, { projectId, fileName: "given", stream: Readable.from([Buffer.from(content)]) });
}

/** Starts an import and does the worker's part. */
export async function importFile(lab: Lab, content, plan) {
  const { admin, projectId } = lab;
  const { importId } = await startImport(admin, { projectId, ...(await upload(lab, content)), ...plan });
  await advanceImport("system", { importId });
  return getImport(admin, { projectId, importId });
}
