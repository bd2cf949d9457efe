import { diagnose, type Pattern } from "@/lib/domain/gap/diagnosis";
import { leastPairs } from "@/lib/stats/tested";
import { type GapData, rowLabel } from "./gap-parts";
import type { Words } from "./words";

export type NextStep = { pattern: string; step: string; links: { label: string; href: string }[] };

const placesFor = ({ run: { id }, sample }: DiagnosedGap) => ({
  replies: `runs/${id}`,
  saidOnly: `runs/${id}?outcome=saidOnly`,
  people: `gap/people?run=${id}`,
  control: `gap/people?run=${id}`,
  runs: "runs",
  write: "write",
  pairs: "pairs",
  anchors: "anchors",
  calibration: sample ? `calibration?source=${sample.id}` : "calibration",
  workshop: "workshop",
});

type DiagnosedGap = GapData & { sample?: { id: string } | null };

const leadsTo: Record<Pattern["pattern"], (keyof ReturnType<typeof placesFor>)[]> = {
  manyUnreadable: ["replies"],
  manyLeftOut: ["replies"],
  judgeMadeIt: ["workshop"],
  peopleToo: ["people"],
  understandsButFails: ["runs"],
  failsBoth: ["write"],
  misunderstands: ["write"],
  speaksBetter: ["saidOnly"],
  answersWithoutContext: ["control", "pairs"],
  tooFewPairs: ["write"],
  judgeUntrusted: ["calibration", "workshop"],
  judgeUnchecked: ["anchors"],
  judgeUndecided: ["calibration"],
};

function valuesOf(found: Pattern, words: Words): Record<string, string> {
  if ("share" in found) return { share: words.number(found.share, "share") };
  return {
    names: words.list(
      "rows" in found ? found.rows.map((row) => rowLabel(row, words)) : found.criteria.map(words.name),
    ),
  };
}

/** Each pattern in the results, with what to do about it. Empty where none calls for a step. */
export function nextSteps(gap: DiagnosedGap, words: Words, project?: string): NextStep[] {
  const places = placesFor(gap);
  return diagnose(gap).map((found) => ({
    pattern: words.say(`gap.diagnosis.${found.pattern}.pattern`, valuesOf(found, words)),
    step: words.say(`gap.diagnosis.${found.pattern}.step`, { least: leastPairs }),
    links: (project ? leadsTo[found.pattern] : []).map((place) => ({
      label: words.say(`gap.diagnosis.links.${place}`),
      href: `${project}/${places[place]}`,
    })),
  }));
}
