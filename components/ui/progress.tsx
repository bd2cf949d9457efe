import type { ReactNode } from "react";

export function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactNode {
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
      className="h-1.5 min-w-20 overflow-hidden rounded-full bg-line"
    >
      <div
        className="h-full bg-accent transition-[width]"
        style={{ width: `${total && (100 * done) / total}%` }}
      />
    </div>
  );
}
