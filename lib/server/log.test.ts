import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { logError } from "./log";
import { db, runtime } from "./runtime";

const comment = 'MARKER "one"\nMARKER two';

test.for([
  [
    "Expected Boolean",
    () =>
      db().vote.create({ data: { assignmentId: randomUUID(), natural: "yes", halvesMatch: true, comment } }),
  ],
  ["type integer", () => db().$executeRaw`SELECT ${comment}::int`],
  ["malformed array", () => runtime().pool.query("SELECT $1::int[]", [comment])],
  ["not valid JSON", async () => JSON.parse(comment)],
])(
  "an unexpected error is logged with its cause (%s), and with no text that it quotes",
  async ([cause, fail]) => {
    const error = await fail().catch((thrown) => thrown);
    expect(error.message).toContain("MARKER");
    const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => write.mockRestore());
    logError("a request", error);
    const [[line]] = write.mock.calls;
    expect(line).toContain(cause);
    expect(line).toContain("log.test.ts");
    expect(line).not.toContain("MARKER");
  },
);
