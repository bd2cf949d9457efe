/** A column that is not read. Of a pair's file, `keep` stores it with the pair and `ignore` does not. */
export const unread = ["keep", "ignore"] as const;

export const importKinds = ["pairs", "outputs", "ratings"] as const;
export type ImportKind = (typeof importKinds)[number];

/** A pair keeps these among its other columns, where a release's splits read them. */
export const splitFields = ["author", "template", "group", "split"] as const;

/** Beside these, a pair's lists may be spread over `option_1`, `reference_1` and so on. */
export const importFields = {
  pairs: [
    "id",
    "context",
    "prompt_for_understanding",
    "options",
    "answer",
    "answer_letter",
    "prompt_for_generation",
    "reference",
    "phenomenon",
    "language",
    "credit",
    "licence",
    "model_written",
    "simulated",
    ...splitFields,
    "extra",
  ],
  outputs: [
    "pair_id",
    "system",
    "answer",
    "model_letter",
    "reply",
    "half",
    "sample",
    "status",
    "thinking",
    "simulated",
  ],
  ratings: [
    "output_id",
    "criterion",
    "rater",
    "rater_kind",
    "score",
    "human_score",
    "judge_score",
    "criterion_score",
    "item_id",
    "system",
    "rubric_version",
    "simulated",
    "phenomenon",
    "language",
    "reply_length",
    "system_family",
    "inclusion_probability",
    "rater_family",
    "scoring_order",
  ],
} as const satisfies Record<ImportKind, string[]>;

/** Any number of columns may be one of these, whose own name says who rated, or what. */
export const scoreColumns: readonly string[] = ["human_score", "judge_score", "criterion_score"];

/** Splits `context:zh`. */
export function fieldAndLanguage(target: string): [field: string, language: string | null] {
  const [field = "", language] = target.split(":");
  return [field, language ?? null];
}

/** What a file of bad rows adds to their own columns. The readers pass over these. */
export const badRowColumns = ["import_row", "import_problem", "import_rest"];

/** The fields of a pair that may have a column for each language. */
export const translatable =
  /^(context|prompt_for_(understanding|generation)|options|answer(_letter)?|reference|(option|reference)_\d{1,2})$/;
