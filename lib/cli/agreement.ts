import { type Command, InvalidArgumentError, Option } from "commander";
import { defaultScale, type Scale } from "@/lib/domain/rating";
import { defaultResamples, defaultSeed } from "@/lib/stats/percentile-interval";
import { type Facet, facets } from "@/lib/stats/slices";
import { addMappingFlags } from "./mapping-flags";
import type { AgreementFlags } from "./print-agreement";

const mostCategories = 101;
const mostResamples = 100_000;

export function addAgreement(program: Command): void {
  addMappingFlags(program.command("agreement"), "ratings")
    .description("measure how well each judge agrees with people, from a file of ratings")
    .argument("<ratings>", "CSV, TSV, XLSX, JSON, JSON Lines or Parquet")
    .option("--json", "print the result as JSON")
    .addOption(
      new Option("--scale <min-max>", "the lowest and highest score")
        .argParser(parseScale)
        .default(defaultScale, `${defaultScale.min}-${defaultScale.max}`),
    )
    .option("--seed <seed>", "the same seed gives the same intervals", String(defaultSeed))
    .option(
      "--resamples <count>",
      "bootstrap resamples; 0 skips the intervals",
      parseResamples,
      defaultResamples,
    )
    .option(
      "--bar <spearman>",
      "what the interval's low end must reach for a judge to be trusted",
      parseShare,
      0.7,
    )
    .option("--epsilon <share>", "the judge's allowance in the alternative annotator test", parseShare, 0.2)
    .option("--by <columns>", `also slice by any of ${facets.join(", ")}, separated by commas`, parseFacets)
    .option("--raters", "also give each person's severity, drift and ceiling")
    .action(async (path: string, flags: AgreementFlags) => {
      const { printAgreement } = await import("./print-agreement");
      process.exitCode = await printAgreement(path, flags);
    });
}

export function parseScale(text: string): Scale {
  const match = /^(-?\d{1,4})\s*(?:-|–|\.\.)\s*(-?\d{1,4})$/.exec(text.trim());
  const scale = { min: Number(match?.[1]), max: Number(match?.[2]) };
  if (scale.min < scale.max && scale.max - scale.min < mostCategories) return scale;
  throw new InvalidArgumentError(
    `Give two whole numbers, lowest first, such as 1-5 or 0-100. A scale has at most ${mostCategories} points.`,
  );
}

function parseResamples(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= mostResamples) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 0 to ${mostResamples}.`);
}

function parseShare(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 1.");
}

function parseFacets(text: string): Facet[] {
  const names = text.split(",").map((name) => name.trim());
  if (names.every((name) => facets.some((facet) => facet === name)))
    return facets.filter((facet) => names.includes(facet));
  throw new InvalidArgumentError(`Name any of ${facets.join(", ")}, separated by commas.`);
}
