// `npm run bench -- kills [KILLS] [web|worker|postgres|embedded…]`. It needs a build, and Postgres's server programs.
// `web+worker` kills those in turn. With SHOW_LOGS set, the processes' own logs are shown.

import { textTable } from "@/lib/cli/text-table";
import { found } from "@/lib/server/errors";
import { killInTurn, victims } from "./kills";

const [kills = "20", ...asked] = process.argv.slice(3);
const rows = [
  ["killed", "times", "answers acknowledged", "model calls", "slowest resumption, s", "problems"],
];
for (const victim of asked.length > 0 ? asked : victims) {
  const inTurn = victim.split("+").map((name) => found(victims.find((known) => known === name)));
  const { answers, calls, slowestSeconds, problems, ...result } = await killInTurn(
    Array(Number(kills)).fill(inTurn).flat(),
  );
  rows.push(
    [victim, result.kills, answers, calls, slowestSeconds.toFixed(1), problems.join("; ") || "none"].map(
      String,
    ),
  );
  console.error(rows.at(-1)?.join("  "));
  if (problems.length > 0) process.exitCode = 1;
}
console.log(textTable(rows));
