// `npm run bench -- arena-bots`: the rule bots' rates and the engine's speed, over 100,000 games for each of three seeds.

import { textTable } from "@/lib/cli/text-table";
import { botShares } from "@/lib/domain/avalon/bots";
import { endings } from "@/lib/domain/avalon/rules";

const games = 100_000;
const rows = [["seed", ...endings, "games a second"]];
for (const seed of [1, 2, 3]) {
  const began = performance.now();
  const shares = botShares(games, seed, "fifth-passes");
  const rate = (1000 * games) / (performance.now() - began);
  rows.push([String(seed), ...endings.map((ending) => (100 * shares[ending]).toFixed(1)), rate.toFixed(0)]);
}
console.log(textTable(rows));
