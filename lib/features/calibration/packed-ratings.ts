// Ratings travel from the database to a thread as a few long texts, which cost the event loop almost nothing.
import type { Rating } from "@/lib/domain/rating";
import { criterionApplies } from "@/lib/domain/rubric";
import { chanceOfEntering } from "@/lib/stats/chance-of-entering";

/** Each chunk has a line a rating, with tabs between the fields. The reader lets no name hold either. */
export type PackedSet = { kind: "file"; chunks: string[] };

export type PackedRun = { system: string; systemFamily: string; judge: string; judgeFamily: string };
export type PackedRubric = { criterion: string; version: string; phenomena: string[] };

/** Each chunk is the JSON text of a `PackedAnchor[]`. */
export type PackedSample = {
  kind: "sample";
  runs: PackedRun[];
  rubrics: PackedRubric[];
  people: string[];
  chunks: string[];
};

export type PackedRatings = PackedSet | PackedSample;

/** `scores` is a list of "rubric person score order", where places count from 1 and person 0 is the judge. */
export type PackedAnchor = [
  outputId: string,
  itemId: string,
  run: number,
  inclusionProbability: number,
  replyLength: number,
  phenomenon: string[],
  language: string,
  scores: string | null,
];

/** Each anchor's ratings, with the chance that it had of being drawn. */
export function unpackAnchors(packed: PackedSample): Rating[][] {
  const anchors = packed.chunks.flatMap((chunk): PackedAnchor[] => JSON.parse(chunk));
  return anchors.map((anchor) => ratingsOfAnchor(packed, anchor));
}

/** An anchor's inclusion probability here is its chance of having been scored by now. */
export function unpack(packed: PackedRatings): Rating[] {
  if (packed.kind === "file") return packed.chunks.flatMap((chunk) => chunk.split("\n").map(ratingOfLine));
  const anchors = unpackAnchors(packed);
  const scoredChance = chanceOfEntering(
    anchors.map((own) => ({
      chance: own[0]?.inclusionProbability ?? 1,
      enters: own.some(({ raterKind }) => raterKind === "human"),
    })),
  );
  const ratings = anchors.flat();
  for (const rating of ratings) rating.inclusionProbability = scoredChance(rating.inclusionProbability ?? 1);
  return ratings;
}

function ratingOfLine(line: string): Rating {
  const [outputId = "", itemId, system, criterion = "", version, rater = "", kind, score, facts] =
    line.split("\t");
  const rating: Rating = {
    outputId,
    itemId: itemId || null,
    system: system || null,
    criterion,
    rubricVersion: version || null,
    rater,
    raterKind: kind === "judge" ? "judge" : "human",
    score: score ? Number(score) : null,
  };
  return facts ? Object.assign(rating, JSON.parse(facts)) : rating;
}

/** A verdict that failed or is still to come is there as unscored, so that no anchor drops out of the counts unseen. */
function ratingsOfAnchor({ runs, rubrics, people }: PackedSample, anchor: PackedAnchor): Rating[] {
  const [outputId, itemId, place, inclusionProbability, replyLength, phenomenon, language, scores] = anchor;
  const run = runs[place - 1];
  if (!run) throw new Error(`Anchor ${outputId} is of a run that its sample does not name`);
  const rating = (
    rubric: PackedRubric,
    person: string | undefined,
    score: number | null,
    order?: number,
  ): Rating => ({
    outputId,
    itemId,
    system: run.system,
    criterion: rubric.criterion,
    rubricVersion: rubric.version,
    rater: person ?? run.judge,
    raterKind: person ? "human" : "judge",
    score,
    phenomenon,
    language,
    replyLength,
    systemFamily: run.systemFamily || undefined,
    inclusionProbability,
    raterFamily: (!person && run.judgeFamily) || undefined,
    scoringOrder: order,
  });
  const verdicts = rubrics.map((rubric) =>
    criterionApplies(rubric.phenomena, phenomenon) ? rating(rubric, undefined, null) : null,
  );
  const result = verdicts.filter((verdict) => verdict !== null);
  for (const entry of scores?.split(",") ?? []) {
    const [rubricPlace, personPlace, score, order] = entry.split(" ");
    const [rubric, verdict] = [rubrics[Number(rubricPlace) - 1], verdicts[Number(rubricPlace) - 1]];
    if (!rubric || !verdict)
      throw new Error(`Anchor ${outputId} has a score under a rubric that is not its run's`);
    if (personPlace === "0") verdict.score = Number(score);
    else result.push(rating(rubric, people[Number(personPlace) - 1], Number(score), Number(order)));
  }
  return result;
}
