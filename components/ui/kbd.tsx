import type { ReactNode } from "react";

/** A hint for keyboards. Touch screens do not show it. */
export function Kbd({ children }: { children: ReactNode }): ReactNode {
  return (
    <kbd
      aria-hidden
      className="rounded border border-current/30 px-1.5 font-sans text-[11px] leading-4 max-sm:hidden"
    >
      {children}
    </kbd>
  );
}
