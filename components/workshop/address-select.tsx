"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useOptimistic, useTransition } from "react";
import { SelectField } from "../form/controls";
import { useHydrated } from "../form/use-hydrated";

export type AddressChoice = { href: string; label: string; current: boolean };

type Props = { label: string; choices: AddressChoice[]; hideLabel?: boolean };

/** Each choice is an address, which can keep the rest of the page's query. */
export function AddressSelect({ label, choices, hideLabel }: Props): ReactNode {
  const hydrated = useHydrated();
  const router = useRouter();
  const [href, setHref] = useOptimistic(choices.find(({ current }) => current)?.href);
  const [, startLoading] = useTransition();
  return (
    <SelectField
      name={label}
      label={label}
      hideLabel={hideLabel}
      className="max-w-full"
      value={href}
      disabled={!hydrated}
      choices={choices.map((choice) => ({ value: choice.href, label: choice.label }))}
      onChange={({ target: { value } }) =>
        startLoading(() => {
          setHref(value);
          router.push(value, { scroll: false });
        })
      }
    />
  );
}
