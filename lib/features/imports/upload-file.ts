import { z } from "zod";
import { limits } from "@/lib/domain/limits";
import { nameText } from "@/lib/domain/text";
import { tooLarge } from "@/lib/formats/file-source";
import { AppError } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { partBytes } from "./uploaded-file";

const keptMs = 24 * 3_600_000;

async function storeParts(uploadId: string, stream: AsyncIterable<Uint8Array>): Promise<number> {
  let held: Uint8Array[] = [];
  let [size, number] = [0, 0];
  async function flush(): Promise<void> {
    const bytes = Buffer.concat(held);
    held = [bytes.subarray(partBytes)];
    await db().$executeRaw`
      INSERT INTO "UploadPart" VALUES (${uploadId}::uuid, ${number++}::int, decode(${bytes.toString("base64", 0, partBytes)}, 'base64'))`;
  }
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > limits.streamedBytes) throw new AppError("tooLarge", tooLarge(limits.streamedBytes));
    held.push(chunk);
    while (size >= (number + 1) * partBytes) await flush();
  }
  await flush();
  return size;
}

/** Keeps a file for a day, or until it has been imported. Over HTTP, `stream` is the request's body. */
export const uploadFile = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    fileName: nameText,
    stream: z.custom<AsyncIterable<Uint8Array>>((value) => Symbol.asyncIterator in Object(value)),
  }),
  async run(_, { projectId, fileName, stream }): Promise<{ uploadId: string; size: number }> {
    await db().upload.deleteMany({
      where: { createdAt: { lt: new Date(Date.now() - keptMs) }, imports: { none: { status: "running" } } },
    });
    const { id } = await db().upload.create({ data: { projectId, fileName } });
    try {
      const size = await storeParts(id, stream);
      await db().upload.update({ where: { id }, data: { size } });
      return { uploadId: id, size };
    } catch (error) {
      await db().upload.delete({ where: { id } });
      throw error;
    }
  },
});
