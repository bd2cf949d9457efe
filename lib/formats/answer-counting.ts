import { message } from "@/lib/messages/message";
import type { FileProblem } from "./file-problem";
import type { FileRecord } from "./file-record";
import { Unreadable } from "./file-source";
import { type RecordFile, stoppedBy } from "./record-file";

export type NumberedAnswer = { number: number; options: number };

/**
 * Whether a file's numbered answers count from 0 or from 1. A wrong guess moves every key by one and
 * nothing later would notice, so a file must prove it: with a 0, or with a number that only counting
 * from 1 allows. JSON in our own field names is written to the documented format, which counts from 0.
 */
export class AnswerCounting {
  /** Undefined until a numbered answer has been met, and null where the file does not show it. */
  from: 0 | 1 | null | undefined;
  readonly warnings: FileProblem[] = [];
  #unclear: Unreadable | undefined;

  constructor(
    readonly file: RecordFile,
    readonly numberedIn: (record: FileRecord) => NumberedAnswer[],
  ) {
    this.from = file.options.answersFrom;
  }

  /** Reads the file a second time, as far as its first 0. */
  async settle(ownFormat: boolean): Promise<void> {
    if (this.from !== undefined) return;
    let count = 0;
    const rowOf: { first?: number; atLast?: number; inRange?: number } = {};
    await stoppedBy(async () => {
      for await (const { records } of this.file.again().batches()) {
        for (const record of records) {
          for (const { number, options } of this.numberedIn(record)) {
            if (number === 0) this.from = 0;
            if (number === 0) return;
            count++;
            rowOf.first ??= record.row;
            if (number === options && options >= 2) rowOf.atLast ??= record.row;
            if (number > 0 && number < options) rowOf.inRange ??= record.row;
          }
        }
      }
    });
    if (this.from === 0) return;
    // Where no answer fits either way, each row gets its own, more exact, problem.
    this.from = 0;
    if (ownFormat) {
      // With a few answers, having no 0 is no surprise.
      const row = rowOf.atLast ?? (count >= 10 ? rowOf.first : undefined);
      if (row) this.warnings.push({ row, field: "answer", message: message("files.answersMayBeFromOne") });
    } else if (rowOf.atLast) {
      this.from = 1;
      this.warnings.push({ row: rowOf.atLast, field: "answer", message: message("files.answersFromOne") });
    } else if (rowOf.inRange) {
      this.from = null;
      this.#unclear = new Unreadable(message("files.answersUnclear", { count }), rowOf.inRange, "answer");
    }
  }

  /** The question has to be answered: skipping rows is no way round it. */
  finish(): void {
    if (this.#unclear) throw this.#unclear;
  }
}
