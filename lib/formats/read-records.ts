import type { RecordShape } from "./column-map";
import type { FileProblem } from "./file-problem";
import type { FileRecord } from "./file-record";
import type { FileSource } from "./file-source";
import { type ReadOptions, RecordFile, stoppedBy } from "./record-file";

export type FileRecords = {
  file: RecordFile;
  records: FileRecord[];
  problems: FileProblem[];
  warnings: FileProblem[];
};

/** All of a file's records at once. Those that cannot be stored become problems. */
export async function readRecords(
  source: FileSource,
  shape: RecordShape,
  options?: ReadOptions,
): Promise<FileRecords> {
  const file = new RecordFile(source, shape, options);
  const [records, problems]: [FileRecord[][], FileProblem[][]] = [[], []];
  const stop = await stoppedBy(async () => {
    for await (const batch of file.batches()) {
      records.push(batch.records);
      problems.push(batch.problems);
    }
  });
  return {
    file,
    records: records.flat(),
    problems: problems.flat().concat(stop ?? []),
    warnings: file.warnings,
  };
}
