/** One JSON line on stderr. Never pass it request bodies: they hold keys, passwords and answers. */
export function logError(event: string, error: unknown): void {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  process.stderr.write(
    `${JSON.stringify({ time: new Date().toISOString(), level: "error", event, cause })}\n`,
  );
}
