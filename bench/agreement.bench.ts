// Times `implicata agreement` beside a plain loop over scipy and scikit-learn, on the same ratings.
// Usage: PYTHON=path/to/python npm run bench -- agreement [RATINGS.csv]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { textTable } from "@/lib/cli/text-table";
import { defaultScale as scale } from "@/lib/domain/rating";
import { inMemory } from "@/lib/formats/file-source";
import { readRatings } from "@/lib/formats/read-ratings";
import { readAll } from "@/lib/formats/reading";
import { agreement } from "@/lib/stats/agreement";
import { defaultResamples } from "@/lib/stats/percentile-interval";
import { seededRandom } from "@/lib/stats/random";
import { ratingsCsv, simulatedRatings } from "./simulated-ratings";

type Loop = { seconds: number; values: Record<"spearman" | "kendall" | "kappaQuadratic", number> };

const given = process.argv[3];
const study = { items: 100, outputsAnItem: 16, criteria: 4, judges: 6, people: 3 };
const ratings = given
  ? (await readAll(readRatings(inMemory(readFileSync(given), given), scale))).items
  : simulatedRatings(study, seededRandom("agreement"));

const folder = mkdtempSync(join(tmpdir(), "implicata-bench-"));
function fileOf(name: string, rows: typeof ratings): string {
  writeFileSync(join(folder, name), ratingsCsv(rows, false));
  return join(folder, name);
}

function medianSeconds(work: () => unknown): number {
  const times = [1, 2, 3].map(() => {
    const start = performance.now();
    work();
    return (performance.now() - start) / 1000;
  });
  return times.sort((a, b) => a - b)[1] ?? 0;
}

const command = (path: string): number =>
  medianSeconds(() => execFileSync(process.execPath, ["bin/implicata", "agreement", path, "--json"]));

try {
  const loops = agreement(ratings, { scale, resamples: 0 }).map((entry) => {
    const rows = ratings.filter(
      (row) => row.criterion === entry.criterion && (row.raterKind === "human" || row.rater === entry.judge),
    );
    console.error(`Looping over ${entry.criterion}, ${entry.judge}…`);
    const args = ["bench/scipy-loop.py", fileOf("one.csv", rows), String(defaultResamples)];
    const { seconds, values }: Loop = JSON.parse(
      execFileSync(process.env.PYTHON ?? "python3", args, { encoding: "utf8" }),
    );
    for (const name of ["spearman", "kendall", "kappaQuadratic"] as const) {
      if (!(Math.abs(values[name] - (entry[name].value ?? 0)) < 1e-9))
        throw new Error(`The two disagree on ${name}`);
    }
    return { rows, seconds };
  });
  const last = loops.at(-1) ?? { rows: [], seconds: 0 };
  const all = loops.reduce((sum, { seconds }) => sum + seconds, 0);
  const line = (name: string, loop: number, ours: number): string[] => [
    name,
    loop.toFixed(1),
    ours.toFixed(2),
    (loop / ours).toFixed(0),
  ];
  console.log(
    textTable([
      [`${ratings.length} ratings`, "the loop alone (processor s)", "Implicata (s)", "times as fast"],
      line(`all ${loops.length} entries, the whole command`, all, command(fileOf("all.csv", ratings))),
      line(
        `all ${loops.length} entries, the statistics`,
        all,
        medianSeconds(() => agreement(ratings, { scale })),
      ),
      line("one entry, the whole command", last.seconds, command(fileOf("one.csv", last.rows))),
      line(
        "one entry, the statistics",
        last.seconds,
        medianSeconds(() => agreement(last.rows, { scale })),
      ),
    ]),
  );
} finally {
  rmSync(folder, { recursive: true });
}
