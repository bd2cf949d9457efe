import type { CalibrationRow } from "@/lib/stats/calibration";
import { hasInterval } from "@/lib/stats/estimate";
import type { Labelled } from "./calibration-rows";
import type { Words } from "./words";

type Row = Labelled<CalibrationRow>;
type Sample = {
  scored: number;
  anchors: number;
  population: number;
  seed: number;
  notBlind: number;
  tuning: number;
};

/** Trusted, untrusted or undecided, for each row. */
export function trustSentence(rows: Row[], { say, list }: Words): string {
  const judged = rows.filter(({ judge }) => judge !== null);
  const [first] = judged;
  if (!first) return say(rows.length === 0 ? "calibration.finding.empty" : "calibration.finding.noJudge");
  if (first.trust === null) return say("calibration.finding.pending");
  const clauses = (["trusted", "untrusted", "undecided"] as const).flatMap((trust) => {
    const criteria = list(judged.filter((row) => row.trust === trust).map(({ label }) => label));
    return criteria ? say(`calibration.finding.${trust}`, { judge: first.judge ?? "", criteria }) : [];
  });
  return clauses.join(" ");
}

/** What a paper would have to say of the ratings. `sample` is null where they were imported. */
export function ratingNotes(
  { sample, bar, weighted }: { sample: Sample | null; bar: number; weighted: boolean },
  { say }: Words,
): string[] {
  const ofSample = ({ scored, anchors, population, seed, notBlind, tuning }: Sample): string[] => [
    say("calibration.finding.sample", { scored, anchors, population, seed: String(seed) }),
    ...(tuning > 0 ? [say("calibration.finding.tuning", { count: tuning })] : []),
    ...(notBlind > 0 ? [say("calibration.finding.notBlind", { count: notBlind })] : []),
  ];
  return [
    say("calibration.finding.rule", { bar }),
    ...(sample ? ofSample(sample) : [say("calibration.finding.imported")]),
    ...(weighted ? [say("calibration.finding.weighted")] : []),
  ];
}

export type NextStep = {
  row: Row;
  text: string /** How many anchors to draw now. */;
  draw: number;
  needsBetterJudge: boolean;
};

/** One for each row on which the judge is not yet trusted. `undrawn` is null where no more can be drawn from here. */
export function nextSteps(rows: Row[], undrawn: (row: Row) => number | null, { say }: Words): NextStep[] {
  return rows.flatMap((row): NextStep | [] => {
    const { trust, judge, anchorsNeeded: count, awaiting, spearman } = row;
    if (judge === null || trust === null || trust === "trusted") return [];
    if (trust === "untrusted" || count === null) {
      const text = say(trust === "untrusted" ? "calibration.next.untrusted" : "calibration.next.tooNear");
      return { row, text, draw: 0, needsBetterJudge: true };
    }
    const left = undrawn(row);
    const wanted = Math.max(0, count - awaiting);
    const sentences = [
      say(hasInterval(spearman) ? "calibration.next.needed" : "calibration.next.firstLook", { count }),
      ...(left !== null && awaiting > 0 ? [say("calibration.next.awaiting", { count: awaiting })] : []),
      ...(left !== null && left < wanted ? [say("calibration.next.fewLeft", { count: left })] : []),
    ];
    return { row, text: sentences.join(" "), draw: Math.min(wanted, left ?? 0), needsBetterJudge: false };
  });
}
