import clsx from "clsx";
import type { ReactNode } from "react";

type Props = {
  title?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** For a table or a list that reaches the card's edges. */
  flush?: boolean;
  className?: string;
  children?: ReactNode;
};

export function Card({ title, description, actions, flush, className, children }: Props): ReactNode {
  const headed = Boolean(title || actions);
  return (
    <section className={clsx("min-w-0 rounded-xl border bg-surface", flush && "overflow-hidden", className)}>
      {headed && (
        <div className="flex flex-wrap items-start justify-between gap-3 p-4 sm:px-5">
          <div className="min-w-0 flex-1 basis-48">
            <h2 className="font-semibold text-base">{title}</h2>
            {description && <p className="mt-0.5 text-muted">{description}</p>}
          </div>
          {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
        </div>
      )}
      {children && (
        <div
          className={clsx(flush ? headed && "border-t" : headed ? "px-4 pb-4 sm:px-5 sm:pb-5" : "p-4 sm:p-5")}
        >
          {children}
        </div>
      )}
    </section>
  );
}
