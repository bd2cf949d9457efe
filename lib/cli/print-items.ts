import { contentOf, hasGeneration, hasUnderstanding } from "@/lib/domain/pair";
import { type ReadPair, readPairs } from "@/lib/formats/read-pairs";
import { type Read, readAll } from "@/lib/formats/reading";
import { render } from "@/lib/messages/render";
import { groupBy } from "@/lib/stats/group-by";
import { compareText } from "@/lib/stats/order";
import type { MappingFlags } from "./mapping-flags";
import { openInputFile } from "./open-input-file";
import { problemLines } from "./problem-lines";
import { readMapping } from "./read-mapping";
import { textTable } from "./text-table";

export type ItemsFlags = MappingFlags & { json?: boolean };

/** Returns the exit code. */
export async function printItems(path: string, flags: ItemsFlags): Promise<0 | 2> {
  const input = await openInputFile(path);
  const { items, problems, warnings }: Read<ReadPair> =
    "problem" in input
      ? { items: [], problems: [input.problem], warnings: [] }
      : await readAll(readPairs(input, await readMapping(flags)));

  for (const line of problemLines(path, warnings, "warning")) console.error(line);
  if ("problem" in input) console.error(render(input.problem.message));
  if (flags.json) {
    const rendered = problems.map((problem) => ({ ...problem, message: render(problem.message) }));
    // A large file's pairs would not fit in one string.
    process.stdout.write('{"items": [');
    for (const [index, item] of items.entries())
      process.stdout.write(`${index > 0 ? "," : ""}\n  ${JSON.stringify(asJson(item))}`);
    console.log(`\n], "problems": ${JSON.stringify(rendered, null, 2)}}`);
  } else if ("size" in input) {
    if (items.length > 0) console.log(`${summary(items)}\n`);
    for (const line of problemLines(path, problems, "error")) console.log(line);
    console.log(`Pairs read: ${items.length}. Problems: ${problems.length}.`);
  }
  return problems.length > 0 ? 2 : 0;
}

/** The marks are kept where they are set, so that saving this output does not pass simulated pairs off as real. */
function asJson(item: ReadPair): object {
  const { id, model_written, simulated, credit, licence } = item;
  return {
    id,
    ...contentOf(item),
    ...(model_written && { model_written }),
    ...(simulated && { simulated }),
    ...(credit && { credit }),
    ...(licence && { licence }),
  };
}

function summary(items: ReadPair[]): string {
  const labelled = items.flatMap((item) => item.phenomenon.map((name) => ({ name, item })));
  const rows = [...groupBy(labelled, ({ name }) => name)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, group]) => {
      const pairs = group.map(({ item }) => item);
      const counts = [pairs, pairs.filter(hasUnderstanding), pairs.filter(hasGeneration)];
      const languages = [...new Set(pairs.map(({ language }) => language))].sort();
      return [name, ...counts.map(({ length }) => String(length)), languages.join(" ")];
    });
  return textTable([["phenomenon", "pairs", "understanding", "generation", "languages"], ...rows]);
}
