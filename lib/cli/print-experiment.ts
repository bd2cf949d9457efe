import { checkThresholds, type Thresholds } from "@/lib/domain/experiments/thresholds";
import type { CostEstimate } from "@/lib/features/experiments/estimate-cost";
import { estimateSentence } from "@/lib/figures/experiment-estimate";
import {
  type ExperimentData,
  experimentFinding,
  experimentTables,
  experimentWarnings,
} from "@/lib/figures/experiment-tables";
import { wordsFor } from "@/lib/figures/words";
import { figureText, jsonText } from "./figure-text";
import { oneLine } from "./text-table";

export type OutputFlags = { estimate?: boolean; out?: string; json?: boolean };

const words = wordsFor();

/** With `--estimate` it is the result. Otherwise it is the first of the progress. */
export function printEstimate(estimate: CostEstimate, flags: OutputFlags): void {
  const sentence = estimateSentence(estimate, words);
  if (flags.estimate) console.log(flags.json ? jsonText(estimate) : sentence);
  else console.error(sentence);
}

export function progressPrinter(): (done: number, total: number, spent: number | null) => void {
  let told = Date.now();
  return (done, total, spent) => {
    if (Date.now() - told < 2000) return;
    told = Date.now();
    const cost = spent ? ` ${words.say("experiments.spent", { spent })}` : "";
    console.error(words.say("experiments.progress", { done, total }) + cost);
  };
}

/** The first arm's figures also stand at the top, where a one-line run has no other. Returns the exit code. */
export function printResults(
  data: ExperimentData & { spent: number | null; experimentId?: string },
  thresholds: Thresholds,
  { json }: OutputFlags,
): 0 | 1 {
  const { arms, spent, experimentId } = data;
  const warnings = experimentWarnings(data, words);
  const checks = checkThresholds(arms, thresholds);
  const passed = checks.every((check) => check.passed);
  for (const warning of warnings) console.error(oneLine(`warning: ${warning}`));
  const verdicts = checks.map(({ found, passed: reached, ...check }) =>
    oneLine(
      words.say("experiments.check", {
        ...check,
        passed: String(reached),
        thin: String(check.missing > check.mostMissing),
        found: found === null ? words.say("dashboards.undefined") : words.number(found, "coefficient"),
      }),
    ),
  );
  if (json) {
    const { understanding, generation, gap } = arms[0] ?? {};
    console.log(
      jsonText({ understanding, generation, gap, arms, spent, warnings, checks, passed, experimentId }),
    );
    for (const verdict of verdicts) console.error(verdict);
  } else {
    const { headline, notes } = experimentFinding(data, words);
    const finding = oneLine((arms.length > 1 ? [headline, ...notes] : notes).join(" "));
    const tables = experimentTables(data, words).map((table) => figureText(table, words));
    console.log([finding, ...tables, verdicts.join("\n")].filter(Boolean).join("\n\n"));
  }
  return passed ? 0 : 1;
}
