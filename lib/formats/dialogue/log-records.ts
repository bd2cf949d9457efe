import { message } from "@/lib/messages/message";
import type { FileProblem } from "../file-problem";
import type { FileRecord } from "../file-record";
import { inMemory } from "../file-source";
import { readRecords } from "../read-records";
import { logFieldsOf } from "./log-columns";

/** A log's rows or JSON objects, with the values of the columns that a log may have. */
export async function logRecords(
  bytes: Uint8Array,
  fileName: string,
): Promise<{ records: FileRecord[]; problems: FileProblem[]; warnings: FileProblem[] }> {
  return readRecords(inMemory(bytes, fileName), {
    fieldsOf: logFieldsOf,
    expected: message("mining.files.logColumns"),
  });
}
