import { groupBy } from "./group-by";

/**
 * A sample's anchors do not all enter a figure: some await scores, or came after a judge was asked. Among
 * those drawn with the same chance that is a matter of luck, so each one's chance is scaled by the share of
 * them that enter. This maps the chance of being drawn to the chance of entering.
 */
export function chanceOfEntering(anchors: { chance: number; enters: boolean }[]): (chance: number) => number {
  const shares = new Map(
    [...groupBy(anchors, ({ chance }) => chance)].map(([chance, group]) => [
      chance,
      group.filter(({ enters }) => enters).length / group.length,
    ]),
  );
  return (chance) => chance * (shares.get(chance) || 1);
}
