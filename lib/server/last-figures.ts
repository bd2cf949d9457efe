import { runtime } from "./runtime";

/** Figures as they stood earlier. They may be out of date, so whatever shows them must say how old they are. */
export type Dated<Figures> = { secondsAgo: number; figures: Figures };

/** Works figures out afresh, and keeps them for a large dashboard to open on while it does so again. */
export async function keepingFigures<Figures>(key: string, work: () => Promise<Figures>): Promise<Figures> {
  const at = Date.now();
  const figures = await work();
  const { lastFigures: kept } = runtime();
  if ((kept.get(key)?.at ?? at) <= at) kept.set(key, { at, figures });
  return figures;
}

export function lastFigures<Figures>(key: string): Dated<Figures> | null {
  const last = runtime().lastFigures.get(key);
  return last ? { secondsAgo: (Date.now() - last.at) / 1000, figures: last.figures as Figures } : null;
}
