import { isAppError } from "@/lib/server/errors";

/** "ok", the key of the refusal, or `field: key` for a refused field. Any other failure is thrown. */
export async function outcome(call: Promise<unknown>): Promise<string> {
  try {
    await call;
    return "ok";
  } catch (error) {
    if (!isAppError(error)) throw error;
    if (error.problem.key !== "errors.invalidInput") return error.problem.key;
    return error.fields.map(({ field, message }) => `${field}: ${message.key}`).join(", ");
  }
}

export function tally(values: unknown[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const value of values) counts[String(value)] = (counts[String(value)] ?? 0) + 1;
  return counts;
}
