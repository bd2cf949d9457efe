import type { Run } from "@/lib/server/generated/client";
import { kept } from "@/lib/server/kept";

/** The span of a run's rate of calls. */
const settledMs = 30_000;

/** A finished run changes only by running again, which gives it a new end. So what is counted from it is counted once. */
export function keptOnceFinished<T>(
  run: Pick<Run, "id" | "status" | "finishedAt">,
  name: string,
  work: () => Promise<T>,
): Promise<T> {
  const end = run.status === "finished" ? run.finishedAt?.getTime() : undefined;
  return end && end < Date.now() - settledMs ? kept(`run ${run.id} ${end} ${name}`, work) : work();
}
