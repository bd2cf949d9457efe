// One JSON line an event, on stderr. Never pass these a request's body or query: they hold keys, passwords and answers.

function write(level: "info" | "error", event: string, facts: object): void {
  process.stderr.write(`${JSON.stringify({ time: new Date().toISOString(), level, event, ...facts })}\n`);
}

export function logEvent(event: string, facts: Record<string, string | number>): void {
  write("info", event, facts);
}

/** Prisma lists a faulty call's arguments, Postgres quotes a value that it cannot read, and so does `JSON.parse`. */
function withoutValues({ name, message }: Error): string {
  if (name === "PrismaClientValidationError") return message.trim().split("\n").at(-1) ?? "";
  if (name === "SyntaxError" && message.includes("JSON")) return "not valid JSON";
  return message.replace(/(invalid input [^:"]*|malformed \w+ literal): ".*/s, "$1");
}

function causeOf(error: Error): string {
  const stack = error.stack?.includes(error.message) ? error.stack : error.message;
  return stack.replace(error.message, () => withoutValues(error));
}

export function logError(event: string, error: unknown): void {
  write("error", event, { cause: error instanceof Error ? causeOf(error) : String(error) });
}
