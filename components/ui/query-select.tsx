"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { withQuery } from "@/lib/figures/with-query";
import { controlClass } from "../form/controls";
import { useHydrated } from "../form/use-hydrated";

type Props = {
  label: string;
  name: string;
  value: string;
  choices: { value: string; label: string }[];
  /** The rest of the query, where the choice leaves it as it is. */
  keep?: Record<string, string | undefined>;
};

/** Chooses what the page shows. The choice is in the address, so it can be shared. */
export function QuerySelect({ label, name, value, choices, keep }: Props): ReactNode {
  const hydrated = useHydrated();
  const router = useRouter();
  const [shown, show] = useOptimistic(value);
  const [pending, startLoading] = useTransition();
  function choose(chosen: string): void {
    startLoading(() => {
      show(chosen);
      router.push(withQuery("", { ...keep, [name]: chosen }));
    });
  }
  return (
    <div className="min-w-40 max-w-full sm:max-w-sm">
      <select
        aria-label={label}
        value={shown}
        disabled={pending || !hydrated}
        onChange={(event) => choose(event.target.value)}
        className={controlClass}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </div>
  );
}
