import { seededRandom } from "@/lib/stats/random";

/** A newcomer gets one gold task in three, so that a spammer is found before doing much. */
const opening = { tasks: 18, block: 3 };

/**
 * The numbers, from 0, of a person's tasks that are gold. Each block of tasks has one, at a place
 * that only the seed tells, so there is no long stretch without.
 */
export function* goldTurns(seed: string, percent: number): Generator<number> {
  if (percent === 0) return;
  const random = seededRandom(seed);
  const usual = Math.round(100 / percent);
  for (let start = 0; ; ) {
    const block = start < opening.tasks ? Math.min(opening.block, usual) : usual;
    yield start + Math.floor(random() * block);
    start += block;
  }
}

/** How many gold tasks will come, from task number `next` on, before the last of `real` real ones. */
export function goldToCome(turns: Iterable<number>, next: number, real: number, stock: number): number {
  let count = 0;
  for (const turn of turns) {
    if (turn < next) continue;
    if (count === stock || turn >= next + real + count) break;
    count++;
  }
  return count;
}
