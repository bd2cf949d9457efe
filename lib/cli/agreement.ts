import { type Command, InvalidArgumentError, Option } from "commander";
import { defaultScale, type Scale } from "@/lib/domain/rating";
import { defaultResamples, defaultSeed } from "@/lib/stats/percentile-interval";
import type { AgreementFlags } from "./print-agreement";

const mostCategories = 101;
const mostResamples = 100_000;

export function addAgreement(program: Command): void {
  program
    .command("agreement")
    .description("measure how well each judge agrees with people, from a file of ratings")
    .argument("<ratings>", "CSV, TSV, JSON Lines or JSON, with one rating a row")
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
    .action(async (path: string, flags: AgreementFlags) => {
      const { printAgreement } = await import("./print-agreement");
      process.exitCode = await printAgreement(path, flags);
    });
}

function parseScale(text: string): Scale {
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
