export type Palette = {
  ink: string;
  muted: string;
  line: string;
  surface: string;
  first: string;
  second: string;
  /** For the third series to the sixth. */
  further: string[];
};

/** Follows the page between light and dark. */
export const screenPalette: Palette = {
  ink: "var(--ink)",
  muted: "var(--muted)",
  line: "var(--line)",
  surface: "var(--surface)",
  first: "var(--series-1)",
  second: "var(--series-2)",
  further: [3, 4, 5, 6].map((number) => `var(--series-${number})`),
};

/** Downloads go into papers: fixed colours on white. */
export const paperPalette: Palette = {
  ink: "#1b1b24",
  muted: "#5c5c6b",
  line: "#e3e3ea",
  surface: "#ffffff",
  first: "#0072b2",
  second: "#d55e00",
  further: ["#008a65", "#b8589a", "#5c5c6b", "#a87400"],
};
