import type { Words } from "./words";

type Release = { name: string; pairs: number; unvalidated: number; modelWritten: number; hasSplits: boolean };

/** What a report must say about the pairs behind its figures. `split` is the one that they cover, or null for all; left out, no claim is made. */
export function releaseNotes(release: Release | null, { say }: Words, split?: string | null): string[] {
  if (!release) return [];
  const { name, pairs, unvalidated, modelWritten, hasSplits } = release;
  return [
    say("dashboards.release", { name, pairs }),
    ...(unvalidated > 0 ? [say("dashboards.unvalidated", { count: unvalidated })] : []),
    ...(modelWritten > 0 ? [say("dashboards.modelWritten", { count: modelWritten })] : []),
    ...(hasSplits && split === null ? [say("dashboards.allSplits")] : []),
    ...(hasSplits && split ? [say("dashboards.oneSplit", { split })] : []),
  ];
}
