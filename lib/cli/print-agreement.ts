import type { Scale } from "@/lib/domain/rating";
import { readRatings } from "@/lib/formats/read-ratings";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { type Agreement, agreement } from "@/lib/stats/agreement";
import { type Estimate, hasInterval, type Reason } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { readWholeFile } from "./read-whole-file";
import { textTable } from "./text-table";

export type AgreementFlags = { json?: boolean; scale: Scale; seed: string; resamples: number };

const withJudge = ["spearman", "kendall", "pearson", "kappa", "kappaLinear", "kappaQuadratic"] as const;
const figures = [...withJudge, "humanAlpha"] as const;

/** Returns the exit code. */
export async function printAgreement(path: string, flags: AgreementFlags): Promise<0 | 2> {
  const file = await readWholeFile(path, (bytes) => readRatings(bytes, path, flags.scale));
  if (!file) return 2;
  const { ratings, simulated } = file;

  const entries = agreement(ratings, flags);
  if (flags.json) {
    console.log(
      JSON.stringify({ criteria: entries.map(withSentences), ...(simulated && { simulated }) }, null, 2),
    );
  } else {
    if (simulated) console.log("These ratings are simulated.\n");
    console.log(report(entries, flags));
  }
  return 0;
}

function withSentences(entry: Agreement): object {
  const explained = figures.map((name) => {
    const estimate = entry[name];
    return [name, "reason" in estimate ? { ...estimate, reason: sentence(estimate.reason) } : estimate];
  });
  return { ...entry, ...Object.fromEntries(explained) };
}

function report(entries: Agreement[], { seed, resamples }: AgreementFlags): string {
  const notes: Reason[] = [];
  function noteOn(reason: Reason): string {
    if (!notes.includes(reason)) notes.push(reason);
    return `(${notes.indexOf(reason) + 1})`;
  }
  function cell(estimate: Estimate): string {
    const value = estimate.value?.toFixed(2) ?? "–";
    if (!hasInterval(estimate)) return `${value} ${noteOn(estimate.reason)}`;
    return `${value} [${estimate.low.toFixed(2)}, ${estimate.high.toFixed(2)}]`;
  }

  const sections = [...groupBy(entries, titleOf)].map(([title, group]) => {
    // The figures among people are the same in every entry of a criterion.
    const heading = group
      .slice(0, 1)
      .map(({ humanAlpha, humanAlphaN, humans }) => [
        title,
        `humanAlpha ${cell(humanAlpha)}, n ${humanAlphaN}, people ${humans}`,
      ]);
    const rows = group.map((entry) => [
      entry.judge ?? "–",
      String(entry.n),
      String(entry.unscored),
      ...withJudge.map((name) => cell(entry[name])),
    ]);
    return `${textTable(heading)}\n${textTable([["judge", "n", "unscored", ...withJudge], ...rows])}`;
  });
  const footer = [
    `In brackets: 95% intervals from ${resamples} resamples of items, seed ${seed}.`,
    ...notes.map((reason) => `${noteOn(reason)} ${sentence(reason)}`),
  ];
  return [...sections, footer.join("\n")].join("\n\n");
}

function titleOf({ criterion, rubricVersion }: Agreement): string {
  return rubricVersion === null ? criterion : `${criterion}, rubric ${rubricVersion}`;
}

function sentence(reason: Reason): string {
  return render(message(`stats.${reason}`));
}
