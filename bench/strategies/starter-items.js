// Prints the starter pairs as JSON Lines, all in the test split, and then four model-written examples for few-shot.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../lib/domain/starter/pairs/", import.meta.url);
for (const file of readdirSync(folder).sort()) {
  for (const { weakReplies: _, ...pair } of JSON.parse(readFileSync(new URL(file, folder), "utf8")))
    console.log(JSON.stringify({ ...pair, split: "test" }));
}
process.stdout.write(readFileSync(new URL("examples.jsonl", import.meta.url)));
