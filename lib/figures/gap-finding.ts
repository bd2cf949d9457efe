import type { GapRow } from "@/lib/domain/gap/gap-profile";
import { hasInterval } from "@/lib/stats/estimate";
import { leastPairs } from "@/lib/stats/tested";
import { type FindingText, type GapData, present, rowLabel, rowList } from "./gap-parts";
import type { Words } from "./words";

const size = ({ paired }: GapRow): number => Math.abs(paired.estimate.value ?? 0);

/** The rows with a gap one way, and how wide the widest is. */
function reported({ run, rows }: GapData, side: "above" | "below", words: Words): string[] {
  const found = rows.filter(({ paired }) => paired.verdict === side).sort((a, b) => size(b) - size(a));
  const [widest] = found;
  if (!widest || !hasInterval(widest.paired.estimate)) return [];
  const { value, low, high } = widest.paired.estimate;
  const points = (figure: number): string => words.number(figure, "points");
  return [
    words.say(`gap.finding.${side}`, { system: run.system, rows: rowList(found, words) }),
    words.say("gap.finding.widest", {
      count: found.length,
      row: rowLabel(widest.phenomenon, words),
      value: points(value),
      low: points(low),
      high: points(high),
    }),
  ];
}

/** Says of the rows that a headline names which of them rest on a judge in doubt. */
export function judgeCautions(named: Pick<GapRow, "phenomenon" | "judge">[], words: Words): FindingText {
  const untrusted = named.filter(({ judge }) => judge === "untrusted");
  const doubted = named.filter(({ judge }) => judge === "undecided" || judge === "unchecked");
  return {
    headline:
      untrusted.length > 0 ? words.say("gap.finding.untrusted", { rows: rowList(untrusted, words) }) : "",
    notes: doubted.length > 0 ? [words.say("gap.finding.doubted", { rows: rowList(doubted, words) })] : [],
  };
}

function accuracyRange({ rows }: GapData, words: Words): string | null {
  const ranked = rows
    .flatMap(({ phenomenon, understanding: { accuracy } }) =>
      accuracy.value === null ? [] : [{ phenomenon, ...accuracy }],
    )
    .sort((a, b) => a.value - b.value);
  const [lowest, highest] = [ranked[0], ranked.at(-1)];
  if (!lowest || !highest || lowest.value === highest.value) return null;
  return words.say("gap.finding.weakest", {
    lowest: words.number(lowest.value, "share"),
    lowestRow: rowLabel(lowest.phenomenon, words),
    highest: words.number(highest.value, "share"),
    highestRow: rowLabel(highest.phenomenon, words),
  });
}

function accuracySentence({ run, all }: GapData, { say, number }: Words): string | null {
  const { accuracy, n } = all.understanding;
  if (accuracy.value === null) return null;
  return say("gap.finding.understood", { system: run.system, share: number(accuracy.value, "share"), n });
}

function disclosures(
  { run, all: { understanding: u, generation: g } }: GapData,
  { say, number }: Words,
): string[] {
  return present([
    u.chance !== null && say("gap.finding.chance", { share: number(u.chance, "share") }),
    u.unreadable > 0 && say("gap.finding.unreadable", { count: u.unreadable }),
    u.missing > 0 && say("gap.finding.questionsMissing", { count: u.missing }),
    g.missing > 0 && say("gap.finding.repliesMissing", { count: g.missing }),
    g.unscored > 0 && say("gap.finding.unscored", { count: g.unscored }),
    run.judge && say("gap.finding.judge", { judge: run.judge }),
  ]);
}

export const hasGap = ({ rows }: GapData): boolean => rows.some(({ paired }) => paired.n > 0);

/** For a run in which no pair has both halves: an understanding-only release, or a run just begun. */
function oneHalfFinding(gap: GapData, words: Words): FindingText {
  const { say } = words;
  const { understanding: u, generation: g } = gap.all;
  const sentences = present([
    accuracySentence(gap, words),
    accuracyRange(gap, words),
    u.n === 0 && g.n > 0 && say("gap.finding.repliesOnly", { system: gap.run.system, n: g.n }),
  ]);
  const asked = g.replies + g.unscored + g.missing > 0;
  return {
    headline: sentences.join(" ") || say("gap.finding.nothing"),
    notes: present([
      !asked && say("gap.finding.noReplies"),
      asked && g.n === 0 && say("gap.finding.noneScored"),
      u.n > 0 && g.n > 0 && say("stats.noPairs"),
      ...disclosures(gap, words),
    ]),
  };
}

export function gapFinding(gap: GapData, words: Words): FindingText {
  if (!hasGap(gap)) return oneHalfFinding(gap, words);
  const { say } = words;
  const { system } = gap.run;
  const tested = gap.rows.filter(({ paired }) => paired.verdict !== "untested");
  const found = tested.filter(({ paired }) => paired.verdict !== "notShown");
  const untested = gap.rows.length - tested.length;
  const without =
    tested.length > 0
      ? say("gap.finding.none", { system, count: tested.length })
      : say("gap.finding.untested", { system, least: leastPairs });
  const sentences =
    found.length > 0 ? [...reported(gap, "above", words), ...reported(gap, "below", words)] : [without];
  const cautions = judgeCautions(found.length > 0 ? found : tested, words);
  return {
    headline: present([...sentences, cautions.headline]).join(" "),
    notes: present([
      ...cautions.notes,
      tested.length > 0 && found.length === 0 && say("gap.finding.noneNote"),
      tested.length > 0 && untested > 0 && say("gap.finding.someUntested", { count: untested }),
      accuracySentence(gap, words),
      ...disclosures(gap, words),
    ]),
  };
}
