import { type FileProblem, inRowOrder } from "./file-problem";
import { type RecordFile, stoppedBy } from "./record-file";

/** `items` come from the rows that have no problem. */
export type Checked<Item> = { items: Item[]; problems: FileProblem[] };

/** A file on its way to pairs, outputs or ratings. `batches` throws `Unreadable` where it cannot go on. */
export type Reading<Item> = {
  file: RecordFile;
  batches: AsyncGenerator<Checked<Item>>;
  /** What was read, but may not be what the file's author meant. Ask once the batches have ended. */
  warnings: () => FileProblem[];
};

export type Read<Item> = Checked<Item> & { warnings: FileProblem[] };

export async function readAll<Item>({ batches, warnings }: Reading<Item>): Promise<Read<Item>> {
  const all: Checked<Item>[] = [];
  const stop = await stoppedBy(async () => {
    for await (const batch of batches) all.push(batch);
  });
  return {
    items: ([] as Item[]).concat(...all.map(({ items }) => items)),
    problems: inRowOrder(all.flatMap(({ problems }) => problems).concat(stop ?? [])),
    warnings: warnings(),
  };
}
