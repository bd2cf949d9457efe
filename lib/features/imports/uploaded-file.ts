import type { FileSource } from "@/lib/formats/file-source";
import { message } from "@/lib/messages/message";
import { AppError, notFound } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";

export const partBytes = 1 << 18;

const gone = (): AppError => new AppError("notFound", message("imports.errors.uploadGone"));

export async function uploadedFile(projectId: string, uploadId: string | null): Promise<FileSource> {
  const upload = uploadId === null ? null : await db().upload.findUnique({ where: { id: uploadId } });
  if (upload && upload.projectId !== projectId) throw notFound();
  if (!upload || upload.size === null) throw gone();
  const { id, fileName: name, size } = upload;
  return {
    name,
    size,
    async read(start, end) {
      const parts: Uint8Array[] = [];
      for (let at = start; at < Math.min(end, size); at += partBytes - (at % partBytes)) {
        const [part] = await db().$queryRaw<{ text: string }[]>`
          SELECT encode(substring("bytes" FROM ${(at % partBytes) + 1}::int FOR ${end - at}::int), 'base64') AS "text"
          FROM "UploadPart" WHERE "uploadId" = ${id}::uuid AND "number" = ${Math.floor(at / partBytes)}::int`;
        if (!part) throw gone();
        parts.push(Buffer.from(part.text, "base64"));
      }
      return Buffer.concat(parts);
    },
  };
}
