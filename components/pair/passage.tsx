import clsx from "clsx";
import type { ReactNode } from "react";

export function Part({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 space-y-1.5">
      <p className="font-medium text-muted text-xs uppercase tracking-wide">{label}</p>
      {children}
    </div>
  );
}

/** A prompt, or with `reply` something said in answer to one. */
export function Passage({
  text,
  language,
  reply,
}: {
  text: string;
  language: string;
  reply?: boolean;
}): ReactNode {
  return (
    <p
      lang={language}
      className={clsx(
        "written text-[15px] leading-relaxed",
        reply && "w-fit rounded-2xl rounded-tl-sm bg-accent-soft px-3.5 py-2",
      )}
    >
      {text}
    </p>
  );
}
