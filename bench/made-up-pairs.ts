import { open } from "node:fs/promises";
import { optionLetter } from "@/lib/domain/pair";
import { csvLines } from "@/lib/formats/write-csv";
import { seededRandom } from "@/lib/stats/random";
import { keyIn } from "./simulated-crowd";

/** Whole pairs of made-up words, as long as the starter set's. One in five is in Chinese characters. */
export async function writePairs(path: string, count: number): Promise<void> {
  const random = seededRandom("transfer");
  const below = (limit: number): number => Math.floor(random() * limit);
  const spelt = (first: number, range: number, length: number): string =>
    String.fromCharCode(...Array.from({ length }, () => first + below(range)));
  const vocabulary = (make: () => string): string[] => Array.from({ length: 5000 }, make);
  const words = {
    en: vocabulary(() => `${spelt(97, 26, 2 + below(6))} `),
    zh: vocabulary(() => spelt(0x4e00, 3000, 1 + below(2))),
  };
  const file = await open(path, "w");
  await file.appendFile(
    "id,context,prompt_for_understanding,A,B,C,D,answer,prompt_for_generation,reference,phenomenon,language\n",
  );
  for (let from = 0; from < count; from += 1000) {
    const rows = Array.from({ length: Math.min(1000, count - from) }, (_, index) => {
      const language = index % 5 === 0 ? "zh" : "en";
      const text = (length: number): string =>
        Array.from({ length }, () => words[language][Math.floor(5000 * random() ** 2)])
          .join("")
          .trim();
      const options = [text(8), text(8), text(8), text(8)];
      return [
        `p${from + index}`,
        `${text(15)}\nAnn: "${text(15)}"`,
        text(8),
        ...options,
        optionLetter(keyIn(options)),
        text(18),
        text(14),
        "politeness",
        language,
      ];
    });
    await file.appendFile(csvLines(rows));
  }
  await file.close();
}
