"use client";

import clsx from "clsx";
import { createContext, type ReactNode, type Ref, use, useEffect, useRef, useState } from "react";
import type { ApiError } from "@/lib/domain/api-error";
import { useAction } from "../api/use-action";
import { Button, type ButtonProps } from "../ui/button";
import { ErrorNotice } from "./error-notice";
import { useHydrated } from "./use-hydrated";

export type FormValues = {
  text: (name: string) => string;
  /** An empty field gives NaN, which JSON sends as null, and the server then reports as missing. */
  number: (name: string) => number;
  checked: (name: string) => boolean;
  all: (name: string) => string[];
};

export function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? "");
  return {
    text,
    number: (name) => (text(name).trim() === "" ? Number.NaN : Number(text(name))),
    checked: (name) => data.has(name),
    all: (name) => data.getAll(name).map(String),
  };
}

/** `unplaced` is the error without the problems that are shown beside their fields. */
type FormState = { pending: boolean; error: ApiError | null; unplaced: ApiError | null };

const FormContext = createContext<FormState>({ pending: false, error: null, unplaced: null });

export function useFieldError(name: string): string | undefined {
  return use(FormContext).error?.fields.find(({ field }) => field === name)?.message;
}

type Props = {
  /** `intent` is the value of the button that was pressed. */
  onSubmit: (values: FormValues, intent: string) => Promise<unknown>;
  className?: string;
  ref?: Ref<HTMLFormElement>;
  children: ReactNode;
};

/** The server does the checking. Its problems appear beside their fields, and nothing typed is cleared. */
export function Form({ onSubmit, className = "space-y-4", ref, children }: Props): ReactNode {
  const { run, pending, error } = useAction();
  const submitted = useRef<HTMLFormElement>(null);
  const [unplaced, setUnplaced] = useState<ApiError | null>(null);

  useEffect(() => {
    const form = submitted.current;
    const placed = (field: string): boolean =>
      Boolean(form?.querySelector(`[data-field="${CSS.escape(field)}"]`));
    setUnplaced(error && { ...error, fields: error.fields.filter(({ field }) => !placed(field)) });
    if (error) form?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
  }, [error]);

  return (
    <form
      ref={ref}
      method="post"
      noValidate
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        submitted.current = event.currentTarget;
        const intent = (event.nativeEvent as SubmitEvent).submitter?.getAttribute("value") ?? "";
        const values = valuesOf(event.currentTarget);
        void run(() => onSubmit(values, intent));
      }}
    >
      <FormContext value={{ pending, error, unplaced }}>{children}</FormContext>
    </form>
  );
}

/** Disabled until the page's script has loaded, when the browser would otherwise reload and lose the form. */
export function Submit({ variant = "primary", disabled, ...props }: ButtonProps): ReactNode {
  const { pending } = use(FormContext);
  const ready = useHydrated();
  return (
    <Button type="submit" variant={variant} pending={pending} disabled={disabled || !ready} {...props} />
  );
}

/** The form's error, above its buttons. */
export function FormActions({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={clsx("space-y-3", className)}>
      <ErrorNotice error={use(FormContext).unplaced} />
      <div className="flex flex-wrap items-center gap-2">{children}</div>
    </div>
  );
}
