import { isObject } from "./parse-json";
import { parseNumber } from "./parse-number";
import type { Reshape } from "./rows/json";

type Fields = Record<string, unknown>;

const objectsIn = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isObject) : []);

/** Of a Rating, a Number, or one of some Choices that starts with its number, such as "4 – good". */
function scoreIn({ rating, number, choices }: Fields): unknown {
  const [choice, another] = Array.isArray(choices) ? choices : [];
  const [, leading] = /^\s*(-?\d+(?:[.,]\d+)?)(?:$|\s*[-–—:：.)(（]\s*\D|\s+\D)/.exec(String(choice)) ?? [];
  return rating ?? number ?? (another === undefined ? (parseNumber(leading) ?? undefined) : undefined);
}

/** What a task's own data says of the output. Without an id there, the task's will do. */
function outputOf(taskId: unknown, data: Fields): Fields {
  const { output_id = taskId, item_id, system = data.model, phenomenon, language, simulated } = data;
  const known = Object.entries({ output_id, item_id, system, phenomenon, language, simulated });
  return Object.fromEntries(known.filter(([, value]) => value !== undefined));
}

function personOf(given: unknown): unknown {
  return isObject(given) ? (given.email ?? given.id) : given;
}

/**
 * Label Studio's JSON and JSON-MIN exports, as one rating a row. An annotation is a person's, and a
 * prediction a judge's. Each control that gives a number is a criterion.
 */
export const labelStudioRatings: Reshape = (task) => {
  if (isObject(task.data) && (Array.isArray(task.annotations) || Array.isArray(task.completions))) {
    const output = outputOf(task.id, task.data);
    const ratingsBy = (rater: unknown, rater_kind: string, result: unknown): Fields[] =>
      objectsIn(result).flatMap(({ from_name: criterion, value }) => {
        const score = isObject(value) ? scoreIn(value) : undefined;
        // A control that gives no score becomes a column that is not read, and so is named in a warning.
        const rating =
          score === undefined
            ? { score: null, rater_kind: "human", [`${criterion} (control)`]: null }
            : { score };
        return { ...output, criterion, rater: score === undefined ? "none" : rater, rater_kind, ...rating };
      });
    const annotations = objectsIn(task.annotations ?? task.completions).filter(
      ({ was_cancelled }) => !was_cancelled,
    );
    return [
      ...annotations.flatMap(({ completed_by, result }) =>
        ratingsBy(personOf(completed_by), "human", result),
      ),
      ...objectsIn(task.predictions).flatMap(({ model_version, result }) =>
        ratingsBy(model_version || "prediction", "judge", result),
      ),
    ];
  }
  if (!("annotation_id" in task && "annotator" in task)) return null;
  const controls = Object.entries(task).flatMap(([criterion, value]) => {
    const score = scoreIn(objectsIn(value)[0] ?? {});
    return score === undefined ? [] : [{ criterion, score }];
  });
  const rated = { ...outputOf(task.id, task), rater: personOf(task.annotator), rater_kind: "human" };
  // A single choice is plain text here, like the task's own data. It is offered as a column that can be mapped.
  const choices = Object.entries(task).flatMap(([name, value]) => {
    const score =
      typeof value === "string" && value.length <= 60 && !(name in rated)
        ? scoreIn({ choices: [value] })
        : undefined;
    return score === undefined || name === "annotator" ? [] : [[`${name} (control)`, score]];
  });
  return [...controls, { criterion: "none", score: null, ...Object.fromEntries(choices) }].map((own) => ({
    ...rated,
    ...own,
  }));
};
