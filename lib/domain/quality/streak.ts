export const streakLength = 12;
const wrongInStreak = 4;

export type Given = { answer: string | number | boolean; wrong: boolean };

/** One answer over and over, though it was often wrong. A run of good pairs rightly accepted is no streak. */
export function isStreak(latest: Given[]): boolean {
  return (
    latest.length >= streakLength &&
    latest.every(({ answer }) => answer === latest[0]?.answer) &&
    latest.filter(({ wrong }) => wrong).length >= wrongInStreak
  );
}
