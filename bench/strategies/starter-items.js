// Prints the starter pairs as JSON Lines. The first English pair of each kind is in the test split, and the rest in train.
import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../../lib/domain/starter/pairs/", import.meta.url);
for (const file of readdirSync(folder).sort()) {
  for (const { weakReplies: _, ...pair } of JSON.parse(readFileSync(new URL(file, folder), "utf8")))
    console.log(JSON.stringify({ ...pair, split: pair.id.endsWith("-en-1") ? "test" : "train" }));
}
