// The starter rules' precision and recall on published dialogue. With `sheet` after the name, it prints
// instead the turns that have no label yet, shuffled, with nothing to tell which list each is from.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { excerptAt, findCandidates } from "@/lib/domain/mining/find-candidates";
import { miningLimits } from "@/lib/domain/mining/rule";
import { starterRules } from "@/lib/domain/mining/starter-rules";
import { asContext, type Turn } from "@/lib/domain/mining/turn";
import { readDialogue } from "@/lib/formats/dialogue/read-dialogue";
import { sha256 } from "@/lib/server/sha256";
import { proportion } from "@/lib/stats/proportion";
import { seededRandom, shuffled } from "@/lib/stats/random";
import labelFile from "./mining-labels.json";

const folder = join(process.env.TEST_DATA_DIR ?? "../shared/data", "dialogue");
const naturalTexts = ["pride-and-prejudice.txt", "hongloumeng.txt", "elephants-dream.en.vtt", "abcd.csv"];
const listLength = 100;
const labels: Record<string, boolean> = labelFile.labels;

type Item = { file: string; hash: string; text: string; score: number | undefined };

async function turnsOf(file: string): Promise<Turn[]> {
  const { turns, problems } = await readDialogue(readFileSync(join(folder, file)), file);
  if (problems.length > 0) throw new Error(`${file} has ${problems.length} problems.`);
  return turns;
}

/** Every turn that is short enough to be a candidate. */
async function itemsOf(file: string): Promise<Item[]> {
  const turns = await turnsOf(file);
  const scores = new Map(findCandidates(turns, starterRules).map(({ position, score }) => [position, score]));
  return turns.flatMap((turn, position) => {
    if (turn.text.length > miningLimits.turnCharacters) return [];
    const excerpt = excerptAt(turns, position);
    const hash = sha256(JSON.stringify(excerpt.map(({ text }) => text))).slice(0, 12);
    return [{ file, hash, text: asContext(excerpt), score: scores.get(position) }];
  });
}

function share(hits: number, n: number): string {
  const estimate = proportion(hits, n);
  if (estimate.value === null || estimate.low === null) return "none";
  const [value, low, high] = [estimate.value, estimate.low, estimate.high].map((part) =>
    Math.round(100 * part),
  );
  return `${hits} of ${n}, ${value}% (${low} to ${high})`;
}

const precision = (list: Item[]): string =>
  share(list.filter(({ hash }) => labels[hash]).length, list.length);

const items = (await Promise.all(naturalTexts.map(itemsOf))).flat();
const candidates = items.filter(({ score }) => score !== undefined);
// Shuffled first, so that ties favour no file.
const top = shuffled(candidates, seededRandom("ties"))
  .sort((a, b) => (b.score ?? 0) - (a.score ?? 0))
  .slice(0, listLength);
const random = shuffled(items, seededRandom("random")).slice(0, listLength);
const unlabelled = [...new Set([...top, ...random])].filter(({ hash }) => !(hash in labels));

if (process.argv[3] === "sheet") {
  for (const { hash, text } of shuffled(unlabelled, seededRandom("sheet")))
    console.log(`# ${hash}\n${text}\n`);
} else if (unlabelled.length > 0) {
  console.error(
    `${unlabelled.length} turns have no label. Add "sheet" to list them, and label them in mining-labels.json.`,
  );
  process.exitCode = 1;
} else {
  console.log(
    `${labelFile.source}\n${items.length} turns, ${candidates.length} candidates. Intervals are Wilson's, 95%.\n`,
  );
  console.log(`| Texts | Top ${listLength} | Random ${listLength} |\n| --- | --- | --- |`);
  console.log(`| All four | ${precision(top)} | ${precision(random)} |`);
  for (const file of naturalTexts) {
    const [best = [], any = []] = [top, random].map((list) => list.filter((item) => item.file === file));
    console.log(`| ${file} | ${precision(best)} | ${precision(any)} |`);
  }
  console.log(`\nIn both lists: ${top.filter((item) => random.includes(item)).length}.`);
  console.log(
    `Top half: ${precision(top.slice(0, listLength / 2))}. Second half: ${precision(top.slice(listLength / 2))}.`,
  );

  const known = await turnsOf("implicatures.csv");
  const isReply = (position: number): boolean => known[position - 1]?.scene === known[position]?.scene;
  const found = findCandidates(known, starterRules).filter(({ position }) => isReply(position));
  console.log(
    `Recall on implicatures.csv: ${share(found.length, known.filter((_, position) => isReply(position)).length)}.`,
  );
}
