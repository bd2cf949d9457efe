import type { ReactNode } from "react";

/** Says why there is nothing here, and what to do next. */
export function Empty({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div className="rounded-xl border border-dashed bg-surface px-6 py-12 text-center">
      <h2 className="font-semibold text-base">{title}</h2>
      <p className="mx-auto mt-1 max-w-md text-muted">{text}</p>
      {children && <div className="mt-5 flex flex-wrap items-start justify-center gap-2">{children}</div>}
    </div>
  );
}
