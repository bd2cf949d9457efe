import { z } from "zod";
import { botShares } from "@/lib/domain/avalon/bots";
import { endings, rejectionRules } from "@/lib/domain/avalon/rules";
import { wordsFor } from "@/lib/figures/words";
import { parseConfig } from "./parse-config";
import { textTable } from "./text-table";

const botFlags = z.object({
  games: z.int().min(1).max(100_000_000).default(10_000),
  seed: z.int().default(1),
  rejections: z.enum(rejectionRules).default("fifth-passes"),
  json: z.boolean().default(false),
});

export function printBotGames(flags: object): void {
  const { games, seed, rejections, json } = parseConfig(botFlags, flags);
  const began = performance.now();
  const shares = botShares(games, seed, rejections);
  const { say, number } = wordsFor();
  console.error(
    say("arena.botsPlayed", { games, rate: Math.round((1000 * games) / (performance.now() - began)) }),
  );
  const rows = endings.map((ending) => [say(`arena.endings.${ending}`), number(shares[ending], "share")]);
  console.log(json ? JSON.stringify(shares) : textTable(rows));
}
