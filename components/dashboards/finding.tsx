import type { ReactNode } from "react";

/** A dashboard's result in a plain sentence, and under it what a paper would have to disclose. */
export function Finding({
  headline,
  notes,
}: {
  headline: string;
  notes: (string | false | null | undefined)[];
}): ReactNode {
  return (
    <div className="rounded-xl border bg-surface p-4 sm:p-5">
      <p className="max-w-4xl font-medium text-lg leading-snug">{headline}</p>
      <p className="mt-2 max-w-4xl text-muted">{notes.filter(Boolean).join(" ")}</p>
    </div>
  );
}
