import type { Trust } from "@/lib/stats/trust";
import type { RowName } from "./rows";

/** `unchecked` is a judge that no anchor of the run has tested. */
export type Standing = Trust | "unchecked";

/** `untrustedIn` names phenomena within which the judge is untrusted, whatever its standing over all. */
export type CriterionStanding = { criterion: string; standing: Standing; untrustedIn?: string[] };

type Verdict = { criterion: string; trust: Trust; untrustedIn: string[] };

const worstFirst: Standing[] = ["untrusted", "unchecked", "undecided", "trusted"];

/** Until its own sample trusts it, a judge that failed in another is untrusted. Trust won elsewhere does not carry over. */
export function standingsOn(criteria: string[], own: Verdict[], elsewhere: Verdict[]): CriterionStanding[] {
  return criteria.map((criterion) => {
    const verdict = own.find((entry) => entry.criterion === criterion);
    const others =
      verdict?.trust === "trusted" ? [] : elsewhere.filter((entry) => entry.criterion === criterion);
    return {
      criterion,
      standing: others.some(({ trust }) => trust === "untrusted")
        ? "untrusted"
        : (verdict?.trust ?? "unchecked"),
      untrustedIn: [...new Set([verdict, ...others].flatMap((entry) => entry?.untrustedIn ?? []))],
    };
  });
}

export function standingIn(row: RowName, { standing, untrustedIn = [] }: CriterionStanding): Standing {
  return row !== null && untrustedIn.includes(row) ? "untrusted" : standing;
}

/** Null where there is none, as for a figure that no judge had a part in. */
export function weakest(standings: (Standing | null)[]): Standing | null {
  return worstFirst.find((standing) => standings.includes(standing)) ?? null;
}

/** A reply must pass on every criterion, so a pass is only as sound as the judge is on the weakest. */
export function standingOver(
  row: RowName,
  pairs: { criteria: string[] }[],
  standings: CriterionStanding[],
): Standing | null {
  const used = standings.filter(({ criterion }) =>
    pairs.some(({ criteria }) => criteria.includes(criterion)),
  );
  return weakest(used.map((standing) => standingIn(row, standing)));
}
