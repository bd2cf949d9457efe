import { categoryOf, type Scale } from "./confusion";
import { groupBy } from "./group-by";
import { compareText } from "./order";
import { compared } from "./panels";
import { type ScoredOutput, tidy } from "./scored-outputs";

export type Disagreement = {
  outputId: string;
  system: string | null;
  phenomenon: string[];
  /** Null where the judge's verdict could not be read. */
  judge: number | null;
  /** Null where no person has scored it. */
  human: number | null;
  people: { rater: string; score: number }[];
};

/** A cell of the confusion matrix, a point of the scatter, or the unscored outputs. With nothing set, all that were compared. */
export type ScoreCell = {
  judgeCategory?: number;
  personCategory?: number;
  judgeScore?: number;
  humanScore?: number;
  unscored?: boolean;
};

export type ScorePoint = { judge: number; human: number; outputs: number };

/** Continuous scores would make a point of every output. */
const pointOf = (score: number): number => Math.round(score * 100) / 100;

function isIn(
  cell: ScoreCell,
  judge: number | null | undefined,
  { human, humans }: ScoredOutput,
  scale: Scale,
): boolean {
  if (cell.unscored) return judge === null;
  if (judge === null || judge === undefined || human === null) return false;
  const matches = (wanted: number | undefined, value: number): boolean =>
    wanted === undefined || wanted === value;
  return (
    matches(cell.judgeCategory, categoryOf(judge, scale)) &&
    humans.some((score) => matches(cell.personCategory, categoryOf(score, scale))) &&
    matches(cell.judgeScore, pointOf(judge)) &&
    matches(cell.humanScore, pointOf(human))
  );
}

/** With the judge's score furthest from the human score first. */
export function disagreements(
  outputs: ScoredOutput[],
  judge: string | null,
  cell: ScoreCell,
  scale: Scale,
): Disagreement[] {
  const distance = (row: Disagreement): number =>
    row.judge === null || row.human === null ? 0 : tidy(Math.abs(row.judge - row.human));
  return outputs
    .flatMap((output): Disagreement | [] => {
      const score = judge === null ? undefined : output.judges.get(judge);
      if (!isIn(cell, score, output, scale)) return [];
      const [{ outputId, system = null, phenomenon = [] }] = output.ratings;
      const people = output.people.map((rater, index) => ({ rater, score: output.humans[index] ?? 0 }));
      people.sort((a, b) => compareText(a.rater, b.rater));
      return { outputId, system, phenomenon, judge: score ?? null, human: output.human, people };
    })
    .sort((a, b) => distance(b) - distance(a) || compareText(a.outputId, b.outputId));
}

export function scorePoints(outputs: ScoredOutput[], judge: string | null): ScorePoint[] {
  const points = compared(outputs, judge).map((row) => ({
    judge: pointOf(row.judge),
    human: pointOf(row.human),
  }));
  return [...groupBy(points, (point) => `${point.judge} ${point.human}`).values()]
    .flatMap((group) => group.slice(0, 1).map((point) => ({ ...point, outputs: group.length })))
    .sort((a, b) => a.judge - b.judge || a.human - b.human);
}
