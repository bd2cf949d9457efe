import type { Scale } from "@/lib/domain/rating";
import { agreementTables } from "@/lib/figures/agreement-tables";
import { nextSteps, trustSentence } from "@/lib/figures/calibration-finding";
import { byCriterion } from "@/lib/figures/calibration-rows";
import { altTestTable, biasTable, ratersTable } from "@/lib/figures/check-tables";
import { type Words, wordsFor } from "@/lib/figures/words";
import { readRatings } from "@/lib/formats/read-ratings";
import { readAll } from "@/lib/formats/reading";
import { calibration, calibrationBy, type SliceRow } from "@/lib/stats/calibration";
import { panels } from "@/lib/stats/panels";
import { type RaterProfile, raterProfiles } from "@/lib/stats/rater-profiles";
import type { Facet } from "@/lib/stats/slices";
import { figureText, jsonText } from "./figure-text";
import type { MappingFlags } from "./mapping-flags";
import { readMapping } from "./read-mapping";
import { readWholeFile } from "./read-whole-file";
import { oneLine } from "./text-table";

export type AgreementFlags = MappingFlags & {
  json?: boolean;
  scale: Scale;
  seed: string;
  resamples: number;
  bar: number;
  epsilon: number;
  by?: Facet[];
  raters?: boolean;
};

type RatersOf = {
  criterion: string;
  rubricVersion: string | null;
  judge: string | null;
  people: RaterProfile[];
};
type Result = ReturnType<typeof calibration> & { slices?: SliceRow[]; raters?: RatersOf[] };

/** Returns the exit code. */
export async function printAgreement(path: string, flags: AgreementFlags): Promise<0 | 2> {
  const file = await readWholeFile(path, async (source) => {
    const reading = readRatings(source, flags.scale, await readMapping(flags));
    return { ...(await readAll(reading)), simulated: reading.simulated() };
  });
  if (!file) return 2;
  const { items: ratings, simulated } = file;

  const result: Result = calibration(ratings, flags);
  if (flags.by) result.slices = calibrationBy(ratings, flags.by, flags);
  if (flags.raters) {
    result.raters = panels(ratings).flatMap((panel) => {
      const { criterion, rubricVersion, judges } = panel;
      return (judges.length > 0 ? judges : [null]).map((judge) => ({
        criterion,
        rubricVersion,
        judge,
        people: raterProfiles(panel, judge, flags),
      }));
    });
  }

  const words = wordsFor();
  if (flags.json) console.log(jsonText({ ...result, ...(simulated && { simulated }) }));
  else {
    const judges = [...new Set(result.criteria.map(({ judge }) => judge))];
    const footer = words.say("calibration.resampled", {
      resamples: flags.resamples,
      seed: flags.seed,
      bar: flags.bar,
    });
    const sections = judges.flatMap((judge) => sectionsFor(judge, result, words));
    console.log(
      [...(simulated ? [words.say("calibration.simulated")] : []), ...sections, footer].join("\n\n"),
    );
  }
  return 0;
}

function sectionsFor(
  judge: string | null,
  { criteria, altTests, slices = [], raters = [] }: Result,
  words: Words,
): string[] {
  const own = <Row extends { judge: string | null }>(rows: Row[]): Row[] =>
    rows.filter((row) => row.judge === judge);
  const rows = byCriterion(own(criteria), words);
  const sliced = own(slices).map((row) => ({ ...row, label: `${row.criterion}, ${row.value}` }));
  const tables = [
    ...agreementTables(rows, "criterion", words),
    ...(judge === null ? [] : [altTestTable(rows, own(altTests), words), biasTable(rows, words)]),
    ...(sliced.length > 0 ? agreementTables(sliced, "slice", words) : []),
    ...own(raters).map(({ criterion, people }) => {
      const table = ratersTable(people, {}, words);
      return { ...table, title: `${table.title}: ${criterion}` };
    }),
  ];
  const steps = nextSteps(rows, () => null, words).map(({ label, text }) => `${label}: ${text}`);
  const verdicts = rows.some(({ trust }) => trust !== null) ? [trustSentence(rows, words), ...steps] : [];
  const heading = [`== ${judge ?? words.say("calibration.replies.people")} ==`, ...verdicts]
    .map(oneLine)
    .join("\n");
  return [heading, ...tables.map((table) => figureText(table, words))];
}
