export const statusTones = {
  running: "accent",
  paused: "bad",
  cancelled: "neutral",
  finished: "good",
} as const;
