import { takeTurn, transaction } from "@/lib/server/runtime";
import type { Hold } from "./hold-run";

/** Takes turns with `retryRun`, so that no run finishes with calls that a retry has just put back. */
export function finishRun(runId: string, hold: Hold): Promise<void> {
  const nonePending = { none: { status: "pending" } } as const;
  return transaction(async (tx) => {
    await takeTurn(tx, `run:${runId}`);
    await tx.run.updateMany({
      where: {
        id: runId,
        heldBy: hold.token,
        status: "running",
        outputs: nonePending,
        judgeCalls: nonePending,
      },
      data: { status: "finished", finishedAt: new Date() },
    });
  });
}
