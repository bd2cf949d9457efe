export const exportFormats = ["csv", "xlsx", "jsonl", "parquet"] as const;
export type ExportFormat = (typeof exportFormats)[number];

/** Those that a Hugging Face dataset's splits can be in. */
export const datasetFormats = ["parquet", "jsonl"] as const;

export const exportedTables = [
  "pairs",
  "revisions",
  "templates",
  "candidates",
  "validations",
  "adjudications",
  "attempts",
  "verifications",
  "runs",
  "outputs",
  "verdicts",
  "ratings",
  "withdrawn-ratings",
  "anchors",
  "attack-drafts",
  "scenarios",
  "conversations",
  "conversation-turns",
  "conversation-verdicts",
  "conversation-anchors",
  "games",
  "game-turns",
  "game-calls",
  "speech-verdicts",
  "speech-preferences",
  "phenomena",
  "rubrics",
  "gold",
  "people",
  "flags",
  "reports",
  "audit",
] as const;
export type ExportedTable = (typeof exportedTables)[number];

/** Those that can be kept to one run. */
export const tablesOfRuns: readonly ExportedTable[] = [
  "runs",
  "outputs",
  "verdicts",
  "ratings",
  "withdrawn-ratings",
  "anchors",
];
