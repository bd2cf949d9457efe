"use client";

import { type ReactNode, useId } from "react";
import { useHydrated } from "./use-hydrated";

type Props = { label: string; hint: string; disabled?: boolean; onChoose: (file: File) => void };

export function FileField({ label, hint, disabled, onChoose }: Props): ReactNode {
  const id = useId();
  const hydrated = useHydrated();
  return (
    <div>
      <label htmlFor={id} className="mb-1 block font-medium">
        {label}
      </label>
      <input
        id={id}
        type="file"
        aria-describedby={`${id}-hint`}
        disabled={disabled || !hydrated}
        // Emptied first, so that choosing the same file after mending it reads it again.
        onClick={(event) => Object.assign(event.currentTarget, { value: "" })}
        onChange={({ target }) => target.files?.[0] && onChoose(target.files[0])}
        className="block w-full rounded-lg border border-edge border-dashed p-4 file:mr-3 file:cursor-pointer file:rounded-lg file:border file:border-line file:bg-sunken file:px-3 file:py-1.5 file:font-medium"
      />
      <p id={`${id}-hint`} className="mt-1 text-muted text-xs">
        {hint}
      </p>
    </div>
  );
}
