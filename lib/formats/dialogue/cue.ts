import type { FileProblem } from "../file-problem";

/** A line on screen. `voice` is set where the file's markup names who starts to speak. */
export type CueLine = { voice: string | null; text: string };

/** Times are in seconds. */
export type Cue = { start: number; end: number; lines: CueLine[] };

export type ReadCues = { cues: Cue[]; problems: FileProblem[] };

/** "01:02:03,500", "02:03.5" or "1:02:03:500". */
export function secondsIn(time: string): number {
  const [, clock = time, fraction = "0"] =
    /^(\d+:\d+:\d+|\d+:\d+(?=[.,]))[.,:](\d+)$/.exec(time.trim()) ?? [];
  return clock.split(":").reduce((sum, part) => sum * 60 + Number(part), 0) + Number(`0.${fraction}`);
}
