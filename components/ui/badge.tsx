import clsx from "clsx";
import type { ReactNode } from "react";

export const tones = {
  neutral: "bg-sunken text-muted",
  accent: "bg-accent-soft text-accent",
  good: "bg-good-soft text-good",
  warn: "bg-warn-soft text-warn",
  bad: "bg-bad-soft text-bad",
};

export type Tone = keyof typeof tones;

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={clsx(
        "inline-block max-w-full truncate rounded-md px-2 py-0.5 align-middle font-medium text-xs",
        tones[tone],
      )}
    >
      {children}
    </span>
  );
}
