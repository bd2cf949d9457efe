import { groupBy } from "@/lib/stats/group-by";
import { Components } from "./components";
import { dealGroups, missesShares, wantedCounts } from "./deal-groups";
import { joinNearDuplicates } from "./join-near-duplicates";
import type { Sketch } from "./sketches";
import { type Link, links, type Split, type SplitReport, type Splitting, splits } from "./splitting";

/** Pairs that have a key in common are tied by its link. `given` is by its file, and `earlier` by the last split release that held it. */
export type SplitPair = {
  pairId: string;
  keys: [Link, string][];
  given: Split | null;
  earlier: Split | null;
};

type Placed = SplitPair & { split: Split };
type Group = { pairs: Placed[]; links: Link[] };

const leaksShown = 20;

function groupsOf(pairs: Placed[], sketches: Sketch[]): { groups: Group[]; crowded: number } {
  const components = new Components(pairs.length);
  const firstWith = new Map(links.map((link) => [link, new Map<string, number>()]));
  for (const [item, { keys }] of pairs.entries()) {
    for (const [link, key] of keys) {
      const first = firstWith.get(link)?.get(key);
      if (first === undefined) firstWith.get(link)?.set(key, item);
      else if (first !== item) components.join(first, item, link);
    }
  }
  const crowded = joinNearDuplicates(sketches, components);
  const groups = Array.from(
    groupBy(pairs.keys(), (item) => components.rootOf(item)),
    ([root, items]) => ({
      pairs: items.map((item) => pairs[item] as Placed),
      links: components.linksOf(root),
    }),
  );
  return { groups, crowded };
}

/** Where a group's pairs disagree, train wins: what a model may have learnt from must never be tested on. */
function safestOf({ pairs }: Group, source: "given" | "earlier"): Split | null {
  return splits.find((split) => pairs.some((pair) => pair[source] === split)) ?? null;
}

function leaksOf(groups: Group[]): SplitReport["leaks"] {
  const leaks: SplitReport["leaks"] = { groups: 0, testPairs: 0, links: [], examples: [] };
  for (const group of groups) {
    const tested = group.pairs.filter(({ split }) => split === "test");
    const other = group.pairs.find(({ split }) => split !== "test");
    if (!tested[0] || !other) continue;
    leaks.groups++;
    leaks.testPairs += tested.length;
    leaks.links = links.filter((link) => leaks.links.includes(link) || group.links.includes(link));
    if (leaks.examples.length < leaksShown) leaks.examples.push([tested[0].pairId, other.pairId]);
  }
  return leaks;
}

function driftOf(pairs: Placed[]): SplitReport["earlier"] {
  const shared = pairs.filter(({ earlier }) => earlier !== null);
  const moved = shared.filter(({ earlier, split }) => earlier !== split);
  const acrossTest = moved.filter(({ earlier, split }) => earlier !== "validation" && split !== "validation");
  if (shared.length === 0) return null;
  return { shared: shared.length, moved: moved.length, acrossTest: acrossTest.length };
}

/** The result depends on the order of the pairs, so give them in one that their content decides. */
export function splitPairs(
  given: SplitPair[],
  sketches: Sketch[],
  splitting: Splitting,
): { splits: Split[]; report: SplitReport } {
  const pairs = given.map((pair): Placed => ({ ...pair, split: "test" }));
  const { groups, crowded } = groupsOf(pairs, sketches);
  const seeded = splitting.by === "seed" ? splitting : null;
  const wanted = seeded && wantedCounts(seeded.shares, pairs.length);
  const hands = groups.map((group) => ({
    size: group.pairs.length,
    fixed: seeded?.keepEarlier === false ? null : safestOf(group, seeded ? "earlier" : "given"),
  }));
  const dealt = wanted ? dealGroups(hands, wanted, seeded.seed) : hands.map(({ fixed }) => fixed);
  const counts = { train: 0, validation: 0, test: 0 };
  for (const [index, group] of groups.entries()) {
    for (const pair of group.pairs) {
      pair.split = (seeded ? null : pair.given) ?? dealt[index] ?? "test";
      counts[pair.split]++;
    }
  }
  const largest = groups.reduce((most, group) => (group.pairs.length > most.pairs.length ? group : most));
  return {
    splits: pairs.map(({ split }) => split),
    report: {
      counts,
      groups: groups.length,
      largest: { pairs: largest.pairs.length, links: largest.links },
      crowded,
      missed: seeded && missesShares(counts, seeded.shares) ? wanted : null,
      kept: seeded ? hands.reduce((sum, { size, fixed }) => sum + (fixed ? size : 0), 0) : 0,
      earlier: driftOf(pairs),
      leaks: leaksOf(groups),
      unlabelled: seeded ? 0 : pairs.filter((pair) => pair.given === null).length,
    },
  };
}
