import { keep, recall } from "./kept";

/** Figures as they stood earlier. They may be out of date, so whatever shows them must say how old they are. */
export type Dated<Figures> = { secondsAgo: number; figures: Figures };

type Last<Figures> = { at: number; figures: Figures };

/** Works figures out afresh, and keeps them for a large dashboard to open on when that is slow. */
export async function keepingFigures<Figures>(key: string, work: () => Promise<Figures>): Promise<Figures> {
  const last = await keep<Last<Figures>>(`last ${key}`, async () => ({
    at: Date.now(),
    figures: await work(),
  }));
  return last.figures;
}

export async function lastFigures<Figures>(key: string): Promise<Dated<Figures> | null> {
  const last = await recall<Last<Figures>>(`last ${key}`);
  return last ? { secondsAgo: Math.max(0, Date.now() - last.at) / 1000, figures: last.figures } : null;
}
