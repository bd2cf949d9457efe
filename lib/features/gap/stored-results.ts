// The rows as the database sends them, and what the thread makes of them. Lists keep the text short.
import type { PairResult, Reply, Status } from "@/lib/domain/gap/pair-result";
import { criterionApplies } from "@/lib/domain/rubric";
import type { ScoredAnchor } from "../calibration/anchors-of-run";
import type { ReleaseRow } from "../releases/summarise-releases";

/** The JSON text of one list for each stretch of a release. Joined, they have one entry a pair, in one order. */
export type Pieces = string[];

type StoredPair = [
  position: number,
  phenomenon: string[],
  language: string,
  options: number,
  key: number | null,
  modelWritten: boolean,
  validated: boolean,
  generates: boolean,
];

/** A score comes after the place of its criterion among the run's, which counts from 1. */
type StoredScores = [place: number, score: number | null][] | null;
type StoredOutput =
  | [half: "u", status: Status, rotation: number | null, choice: number | null]
  | [half: "g", status: Status, id: string, scores: StoredScores];

export type StoredRun = {
  outputs: Pieces;
  criteria: { name: string; phenomena: string[] }[];
  anchors: ScoredAnchor[];
};

export function joined<Entry>(pieces: Pieces): Entry[] {
  return pieces.flatMap((piece) => JSON.parse(piece) as Entry[]);
}

export const parsePairs = (pieces: Pieces): StoredPair[] => joined<StoredPair>(pieces);

export type ReleaseCounts = Pick<
  ReleaseRow,
  "pairs" | "understanding" | "generation" | "unvalidated" | "modelWritten"
>;

/** Counted from rows that are already here, as counting a large release in one query would hold up others. */
export function releaseCounts(pairs: StoredPair[]): ReleaseCounts {
  const counts = { pairs: pairs.length, understanding: 0, generation: 0, unvalidated: 0, modelWritten: 0 };
  for (const [, , , , key, modelWritten, validated, generates] of pairs) {
    counts.understanding += Number(key !== null);
    counts.generation += Number(generates);
    counts.unvalidated += Number(!validated);
    counts.modelWritten += Number(modelWritten);
  }
  return counts;
}

export function resultsOf(pairs: StoredPair[], run: StoredRun): PairResult[] {
  const outputs = joined<StoredOutput[] | null>(run.outputs);
  const anchors = new Map(run.anchors.map((anchor) => [anchor.outputId, anchor]));
  const places = run.criteria.map((criterion, index) => ({ ...criterion, place: index + 1 }));
  return pairs.map(([position, phenomenon, language, options, key], index) => {
    const applying = places.filter(({ phenomena }) => criterionApplies(phenomena, phenomenon));
    const criteria = applying.map(({ name }) => name);
    const result: PairResult = {
      position,
      phenomenon,
      language,
      options,
      key,
      criteria,
      answers: [],
      replies: [],
    };
    for (const output of outputs[index] ?? []) {
      if (output[0] === "u") {
        result.answers.push({ status: output[1], rotation: output[2] ?? 0, choice: output[3] });
        continue;
      }
      const [, status, id, stored] = output;
      const scores = applying.map(({ place }) => stored?.find((score) => score[0] === place)?.[1] ?? null);
      result.replies.push({ status, scores, anchor: anchorOn(criteria, anchors.get(id)) });
    }
    return result;
  });
}

function anchorOn(criteria: string[], anchor?: ScoredAnchor): Reply["anchor"] {
  if (!anchor) return undefined;
  const given = new Map(Object.entries(anchor.scores));
  return {
    inclusionProbability: anchor.inclusionProbability,
    scores: criteria.map((name) => given.get(name) ?? null),
  };
}

/** People as one more system. `anyReference` lets in references that a model wrote, as a demo's all are. */
export function peoplesResults(
  pairs: StoredPair[],
  blindAnswers: Pieces,
  references: StoredRun | null,
  anyReference: boolean,
): PairResult[] {
  const choices = joined<number[] | null>(blindAnswers);
  return resultsOf(pairs, references ?? { outputs: [], criteria: [], anchors: [] }).map((result, index) => ({
    ...result,
    answers: (choices[index] ?? []).map((choice) => ({ status: "complete", rotation: 0, choice })),
    replies: anyReference || !pairs[index]?.[5] ? result.replies : [],
  }));
}
