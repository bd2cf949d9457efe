import { isMostlyUnscored } from "@/lib/stats/anchors-needed";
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
  ofConversations?: true;
};

/** From this share of unscored replies, a verdict may not hold for the rest. */
const worthAWarning = 0.1;

/** Trusted, untrusted or undecided, for each row. */
export function trustSentence(rows: Row[], { say, list, number }: Words): string {
  const judged = rows.filter(({ judge }) => judge !== null);
  const [first] = judged;
  if (!first) return say(rows.length === 0 ? "calibration.finding.empty" : "calibration.finding.noJudge");
  if (first.trust === null) return say("calibration.finding.pending");
  const clauses = (["trusted", "untrusted", "undecided"] as const).flatMap((trust) => {
    const criteria = list(judged.filter((row) => row.trust === trust).map(({ label }) => label));
    return criteria ? say(`calibration.finding.${trust}`, { judge: first.judge ?? "", criteria }) : [];
  });
  const { spearman, n } = first;
  if (judged.length === 1 && hasInterval(spearman)) {
    const [value = "", low = "", high = ""] = [spearman.value, spearman.low, spearman.high].map((end) =>
      number(end, "coefficient"),
    );
    clauses.push(say("calibration.finding.spearman", { value, low, high, n }));
  }
  const patchy = judged.filter(({ unscoredRate }) => (unscoredRate.value ?? 0) >= worthAWarning);
  if (patchy.length > 0) {
    const share = number(Math.max(...patchy.map(({ unscoredRate }) => unscoredRate.value ?? 0)), "share");
    clauses.push(
      say("calibration.finding.unscored", {
        count: patchy.length,
        share,
        criteria: list(patchy.map(({ label }) => label)),
      }),
    );
  }
  return clauses.join(" ");
}

/** What a paper would have to say of the ratings. `sample` is null where they were imported. */
export function ratingNotes(
  { sample, bar, weighted }: { sample: Sample | null; bar: number; weighted: boolean },
  { say }: Words,
): string[] {
  const ofSample = ({
    scored,
    anchors,
    population,
    seed,
    notBlind,
    tuning,
    ofConversations,
  }: Sample): string[] => [
    say(ofConversations ? "conversations.sample.note" : "calibration.finding.sample", {
      scored,
      anchors,
      population,
      seed: String(seed),
    }),
    ...(tuning > 0 ? [say("calibration.finding.tuning", { count: tuning })] : []),
    ...(notBlind > 0 ? [say("calibration.finding.notBlind", { count: notBlind })] : []),
  ];
  return [
    say("calibration.finding.rule", { bar }),
    ...(sample ? ofSample(sample) : [say("calibration.finding.imported")]),
    ...(weighted ? [say("calibration.finding.weighted")] : []),
  ];
}

/** Simulated intervals fall short at 30 items, and hold by 125. */
const fewItems = 100;

/** A warning, where any row's intervals rest on few items. */
export function fewItemsNotes(rows: Row[], { say }: Words): string[] {
  const few = rows.some(({ items, lean }) => items < fewItems && hasInterval(lean));
  return few ? [say("calibration.finding.fewItems", { limit: fewItems })] : [];
}

export type NextStep = {
  /** The criteria that it is for, and the first of them. */
  label: string;
  criterion: string;
  text: string;
  /** How many anchors to draw now. */
  draw: number;
  needsBetterJudge: boolean;
};

function whyNoMore(row: Row, { say }: Words): string {
  if (isMostlyUnscored(row)) return say("calibration.next.mostlyUnscored");
  if (hasInterval(row.spearman)) return say("calibration.next.tooNear");
  return `${say(`stats.${row.spearman.reason}`)} ${say("calibration.next.stuck")}`;
}

/** One for each undecided row, and one for all the untrusted. `undrawn` is null where no more can be drawn from here. */
export function nextSteps(rows: Row[], undrawn: (row: Row) => number | null, words: Words): NextStep[] {
  const { say, list } = words;
  const undecided = rows.filter(({ trust, judge }) => judge !== null && trust === "undecided");
  const steps = undecided.map((row): NextStep => {
    const { label, criterion, anchorsNeeded: count, awaiting, spearman } = row;
    if (count === null)
      return { label, criterion, text: whyNoMore(row, words), draw: 0, needsBetterJudge: true };
    const left = undrawn(row);
    const wanted = Math.max(0, count - awaiting);
    const sentences = [
      say(hasInterval(spearman) ? "calibration.next.needed" : "calibration.next.firstLook", { count }),
      ...(left !== null && awaiting > 0 ? [say("calibration.next.awaiting", { count: awaiting })] : []),
      ...(left !== null && left < wanted ? [say("calibration.next.fewLeft", { count: left })] : []),
    ];
    return {
      label,
      criterion,
      text: sentences.join(" "),
      draw: Math.min(wanted, left ?? 0),
      needsBetterJudge: false,
    };
  });
  const untrusted = rows.filter(({ trust }) => trust === "untrusted");
  const label = list(untrusted.map((row) => row.label));
  const text = say("calibration.next.untrusted");
  return [
    ...steps,
    ...untrusted
      .slice(0, 1)
      .map(({ criterion }) => ({ label, criterion, text, draw: 0, needsBetterJudge: true })),
  ];
}
