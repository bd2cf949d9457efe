import type { ImportProgress } from "@/lib/domain/import-plan";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";

export type Teller = { tell: (now: Omit<ImportProgress, "seconds">) => void; stop: () => void };

/**
 * It is written from a timer, since the work that it tells of may be inside a transaction.
 * While the two stages overlap, it tells of the first.
 */
export function progressOf(id: string): Teller {
  const stages = new Map<ImportProgress["stage"], ImportProgress & { began: number }>();
  let writing = false;
  const timer = setInterval(async () => {
    const checking = stages.get("checking");
    const shown = checking?.share === 1 ? (stages.get("storing") ?? checking) : checking;
    if (!shown || writing) return;
    writing = true;
    const { began: _, ...progress } = shown;
    await db()
      .import.updateMany({ where: { id, status: "running" }, data: { progress } })
      .catch((error) => logError("import progress", error));
    writing = false;
  }, 500);
  return {
    tell(now) {
      const began = stages.get(now.stage)?.began ?? Date.now();
      stages.set(now.stage, { ...now, began, seconds: (Date.now() - began) / 1000 });
    },
    stop: () => clearInterval(timer),
  };
}
