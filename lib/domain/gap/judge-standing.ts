import type { Trust } from "@/lib/stats/trust";

/** `unchecked` is a judge that no anchor of the run has tested. */
export type Standing = Trust | "unchecked";

export type CriterionStanding = { criterion: string; standing: Standing };

const worstFirst: Standing[] = ["untrusted", "unchecked", "undecided", "trusted"];

export function standingsOn(
  criteria: string[],
  checked: { criterion: string; trust: Trust }[],
): CriterionStanding[] {
  return criteria.map((criterion) => ({
    criterion,
    standing: checked.find((entry) => entry.criterion === criterion)?.trust ?? "unchecked",
  }));
}

/** Null where there is none, as for a figure that no judge had a part in. */
export function weakest(standings: (Standing | null)[]): Standing | null {
  return worstFirst.find((standing) => standings.includes(standing)) ?? null;
}

/** A reply must pass on every criterion, so a pass is only as sound as the judge is on the weakest. */
export function standingOver(
  pairs: { criteria: string[] }[],
  standings: CriterionStanding[],
): Standing | null {
  const used = standings.filter(({ criterion }) =>
    pairs.some(({ criteria }) => criteria.includes(criterion)),
  );
  return weakest(used.map(({ standing }) => standing));
}
