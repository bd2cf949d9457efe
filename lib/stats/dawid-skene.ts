export type YesNoVote = { item: string; rater: string; yes: boolean };

/** How often a rater says yes when the truth is yes, and no when it is no. */
export type RaterSkill = { sensitivity: number; specificity: number; votes: number };

export type DawidSkene = { raters: Map<string, RaterSkill>; chanceOfYes: Map<string, number> };

type Options = {
  /** Items whose truth is known. They tie the labels down, even where most raters are bad. */
  known?: Map<string, boolean>;
  /** Added to each cell of each rater's table, so that a few votes never give exactly 0 or 1. */
  smoothing?: number;
};

const mostRounds = 500;
const settledWithin = 1e-10;

function indexer(): { of: (name: string) => number; all: Map<string, number> } {
  const all = new Map<string, number>();
  return { all, of: (name) => all.get(name) ?? all.set(name, all.size).size - 1 };
}

/** Dawid and Skene's (1979) model for two classes, fitted by EM from the share of yes votes. */
export function dawidSkene(votes: YesNoVote[], { known, smoothing = 0.5 }: Options = {}): DawidSkene {
  const [items, raters] = [indexer(), indexer()];
  const rows = votes.map(({ item, rater, yes }) => ({ item: items.of(item), rater: raters.of(rater), yes }));
  const state = [...items.all.keys()].map((name) => {
    return { name, truth: known?.get(name), chance: 0, votes: 0, logYes: 0, logNo: 0 };
  });
  const tables = [...raters.all.keys()].map((name) => {
    return { name, votes: 0, ofYes: 0, hits: 0, ofNo: 0, refusals: 0, sensitivity: 0, specificity: 0 };
  });
  const linked = rows.flatMap(({ item: i, rater: r, yes }) => {
    const [item, table] = [state[i], tables[r]];
    return item && table ? [{ item, table, yes }] : [];
  });
  for (const { item, table, yes } of linked) {
    item.chance += Number(yes);
    item.votes++;
    table.votes++;
  }
  for (const item of state) item.chance = Number(item.truth ?? item.chance / item.votes);
  const unknown = state.filter(({ truth }) => truth === undefined);

  function estimateRaters(): void {
    for (const table of tables) Object.assign(table, { ofYes: 0, hits: 0, ofNo: 0, refusals: 0 });
    for (const { item, table, yes } of linked) {
      table.ofYes += item.chance;
      table.ofNo += 1 - item.chance;
      if (yes) table.hits += item.chance;
      else table.refusals += 1 - item.chance;
    }
    for (const table of tables) {
      table.sensitivity = (table.hits + smoothing) / (table.ofYes + 2 * smoothing);
      table.specificity = (table.refusals + smoothing) / (table.ofNo + 2 * smoothing);
    }
  }

  /** Returns the largest change. The prior leaves known items out, since their mix was chosen. */
  function estimateItems(): number {
    const expected = unknown.reduce((sum, { chance }) => sum + chance, 0);
    const prior = (expected + smoothing) / (unknown.length + 2 * smoothing);
    for (const item of unknown) Object.assign(item, { logYes: Math.log(prior), logNo: Math.log(1 - prior) });
    for (const { item, table, yes } of linked) {
      item.logYes += Math.log(yes ? table.sensitivity : 1 - table.sensitivity);
      item.logNo += Math.log(yes ? 1 - table.specificity : table.specificity);
    }
    let change = 0;
    for (const item of unknown) {
      const chance = 1 / (1 + Math.exp(item.logNo - item.logYes));
      change = Math.max(change, Math.abs(chance - item.chance));
      item.chance = chance;
    }
    return change;
  }

  for (let round = 0; round < mostRounds; round++) {
    estimateRaters();
    if (estimateItems() < settledWithin) break;
  }
  return {
    raters: new Map(
      tables.map(({ name, sensitivity, specificity, votes }) => [name, { sensitivity, specificity, votes }]),
    ),
    chanceOfYes: new Map(state.map(({ name, chance }) => [name, chance])),
  };
}
