import { expect, test } from "vitest";
import { db, runtime, transaction } from "../runtime";

// Most use cases are tested on the server alone, which is safe only while this holds.
test("the tests refuse what would wait for ever on the embedded database's one connection", async () => {
  const mistakes = [
    () => db().user.count(),
    () => transaction(async () => 0),
    () => runtime().queue.getQueues(),
  ];
  for (const mistake of mistakes) {
    const counting = transaction(async (tx) => [await tx.user.count(), await mistake()]);
    await expect(counting).rejects.toThrow("use only the client");
  }
  expect(await Promise.all([transaction((tx) => tx.user.count()), db().user.count()])).toEqual([0, 0]);
});
