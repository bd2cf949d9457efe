import type { JobKind } from "@/lib/server/queue";

/**
 * Where each kind of job keeps its status and hold, and its list of work: rows of calls that name it by
 * `key`. The names are quoted, and are all that is ever spliced into the jobs' SQL.
 */
export const jobTables = {
  import: { table: '"Import"', calls: [], key: '"importId"' },
  run: { table: '"Run"', calls: ['"Output"', '"JudgeCall"'], key: '"runId"' },
  trial: { table: '"Trial"', calls: ['"TrialCall"'], key: '"trialId"' },
  screening: { table: '"Screening"', calls: ['"ScreeningCall"'], key: '"screeningId"' },
  attack: { table: '"Attack"', calls: ['"AttackDraft"', '"AttackAnswer"'], key: '"attackId"' },
  conversationRun: {
    table: '"ConversationRun"',
    calls: ['"ConversationTurn"', '"ConversationVerdict"'],
    key: '"runId"',
  },
  tournament: {
    table: '"Tournament"',
    calls: ['"Game"', '"GameTurn"', '"ComparisonVerdict"'],
    key: '"tournamentId"',
  },
} as const satisfies Record<JobKind, object>;

/** The condition for a job that should be going, and that no worker holds. */
export const awaitsWorker = `"status" = 'running' AND ("heldUntil" IS NULL OR "heldUntil" < now())`;
