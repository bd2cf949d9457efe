import { setTimeout as sleep } from "node:timers/promises";

/** About what it takes to find that nothing has changed. It leaves time to open on older figures within a second. */
const patienceMs = 450;

/** The figures, or null where they keep a page waiting. They are still worked out. */
export function ifSoon<Figures>(fresh: Promise<Figures>): Promise<Figures | null> {
  return Promise.race([fresh, sleep(patienceMs, null, { ref: false })]);
}
