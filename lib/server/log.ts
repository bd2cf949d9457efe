// One JSON line an event, on stderr. Never pass these a request's body or query: they hold keys, passwords and answers.

function write(level: "info" | "error", event: string, facts: object): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...facts })}\n`);
}

export function logEvent(event: string, facts: Record<string, string | number>): void {
  write("info", event, facts);
}

export function logError(event: string, error: unknown): void {
  write("error", event, { cause: error instanceof Error ? (error.stack ?? error.message) : String(error) });
}
