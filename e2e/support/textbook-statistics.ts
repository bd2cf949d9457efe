// Each figure straight from its definition. Sharing nothing with lib/stats is the point of this file.
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: number[]): number => sum(values) / values.length;
const count = (values: number[], test: (value: number) => boolean): number => values.filter(test).length;

function cosine(x: number[], y: number[]): number {
  const dot = (a: number[], b: number[]): number => sum(a.map((value, index) => value * b[index]));
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
}

const centred = (values: number[]): number[] => values.map((value) => value - mean(values));
const signs = (values: number[]): number[] => values.flatMap((a) => values.map((b) => Math.sign(a - b)));
const ranks = (values: number[]): number[] =>
  values.map((own) => count(values, (other) => other < own) + count(values, (other) => other === own) / 2);

function kappa(pairs: number[][], cost: (difference: number) => number): number {
  const byChance = pairs.flatMap(([a]) => pairs.map(([, b]) => cost(a - b)));
  return 1 - mean(pairs.map(([a, b]) => cost(a - b))) / mean(byChance);
}

/** For two raters with no gaps. The ordinal distance between scores is that between their mid-ranks. */
function ordinalAlpha(units: number[][]): number {
  const all = ranks(units.flat());
  const within = mean(units.map((_, unit) => (all[2 * unit] - all[2 * unit + 1]) ** 2));
  const between = sum(all.flatMap((a) => all.map((b) => (a - b) ** 2))) / (all.length * (all.length - 1));
  return 1 - within / between;
}

/** Keyed by the dashboard's column headers. */
export function agreement(outputs: { judge: number; humans: number[] }[]): Record<string, number> {
  const judge = outputs.map((output) => output.judge);
  const human = outputs.map(({ humans }) => mean(humans));
  const pairs = outputs.flatMap((output) => output.humans.map((score) => [output.judge, score]));
  return {
    n: outputs.length,
    Spearman: cosine(centred(ranks(judge)), centred(ranks(human))),
    Kendall: cosine(signs(judge), signs(human)),
    Pearson: cosine(centred(judge), centred(human)),
    Kappa: kappa(pairs, (difference) => Number(difference !== 0)),
    "Linear kappa": kappa(pairs, Math.abs),
    "Quadratic kappa": kappa(pairs, (difference) => difference ** 2),
    "Human alpha": ordinalAlpha(outputs.map(({ humans }) => humans)),
  };
}
