import { setTimeout as pause } from "node:timers/promises";
import { progressPrinter } from "./print-experiment";

type Followed = { status: string; done: number; calls: number; spent: number | null };
type Handles<View> = {
  advance: () => Promise<unknown>;
  cancel: () => Promise<unknown>;
  look: () => Promise<View>;
};

/** A worker may take the job first, and this then only watches it. Ctrl+C cancels, and keeps what was answered. */
export async function followJob<View extends Followed>({
  advance,
  cancel,
  look,
}: Handles<View>): Promise<View> {
  const stop = (): void => void cancel();
  process.once("SIGINT", stop).once("SIGTERM", stop);
  const tell = progressPrinter();
  for (let driving: Promise<unknown> | null = null; ; ) {
    driving ??= advance()
      .then(() => pause(200))
      .finally(() => {
        driving = null;
      });
    await Promise.race([driving, pause(2000, null, { ref: false })]);
    const view = await look();
    tell(view.done, view.calls, view.spent);
    if (view.status === "running") continue;
    await driving;
    process.off("SIGINT", stop).off("SIGTERM", stop);
    return view;
  }
}
