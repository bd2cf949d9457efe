/** What one person says at a stretch. `speaker` is null where the file does not tell. */
export type Spoken = { speaker: string | null; text: string };

/** Turns share a `scene` within one conversation. A turn never answers one of another scene. */
export type Turn = Spoken & { scene: number };

export const miningLanguages = ["en", "zh"] as const;
export type MiningLanguage = (typeof miningLanguages)[number];

/** Chinese text often holds a Latin name or a mask, so characters are weighed against words. */
export function languageOf(text: string): MiningLanguage {
  const characters = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return characters > 0 && characters >= (text.match(/[a-z]+/gi)?.length ?? 0) ? "zh" : "en";
}

/** As a pair's situation holds a dialogue. Nothing is made up: a turn with no known speaker gets a dash. */
export function asContext(turns: Spoken[]): string {
  return turns.map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : `– ${text}`)).join("\n");
}
