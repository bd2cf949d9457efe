"use client";

import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";
import { useFieldError } from "./form";

/** 16px on phones, below which iOS zooms in on focus. */
export const controlClass =
  "block min-h-10 w-full min-w-0 rounded-lg border border-edge bg-surface px-3 py-2 text-base outline-offset-0 placeholder:text-muted read-only:text-ink aria-invalid:border-bad sm:text-sm";

/** `name` is the field's path in the use case's input, such as `pair.options.2`. */
type FieldProps = { name: string; label: string; hint?: ReactNode; hideLabel?: boolean; className?: string };
type ControlProps = {
  id: string;
  name: string;
  className: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
};

function Note({ id, error, hint }: { id: string; error?: string; hint?: ReactNode }): ReactNode {
  return (
    <div id={id} className="text-xs">
      {error && <p className="mt-1 font-medium text-bad">{error}</p>}
      {hint && <p className="mt-1 text-muted">{hint}</p>}
    </div>
  );
}

function Field(props: FieldProps & { control: (props: ControlProps) => ReactNode }): ReactNode {
  const { name, label, hint, hideLabel, className, control } = props;
  const id = useId();
  const error = useFieldError(name);
  return (
    <div data-field={name} className={clsx("min-w-0", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "mb-1 block font-medium"}>
        {label}
      </label>
      {control({
        id,
        name,
        className: controlClass,
        "aria-invalid": Boolean(error),
        "aria-describedby": `${id}-note`,
      })}
      <Note id={`${id}-note`} error={error} hint={hint} />
    </div>
  );
}

export function TextField({
  name,
  label,
  hint,
  hideLabel,
  className,
  ...input
}: FieldProps & ComponentProps<"input">): ReactNode {
  return (
    <Field
      {...{ name, label, hint, hideLabel, className }}
      control={(props) => <input {...props} {...input} />}
    />
  );
}

export function NumberField(props: FieldProps & ComponentProps<"input">): ReactNode {
  return <TextField type="number" inputMode="decimal" {...props} />;
}

export function TextArea({
  name,
  label,
  hint,
  hideLabel,
  className,
  ...area
}: FieldProps & ComponentProps<"textarea">): ReactNode {
  const style = { fieldSizing: "content", minHeight: `calc(${area.rows ?? 2}lh + 1.125rem)` } as const;
  return (
    <Field
      {...{ name, label, hint, hideLabel, className }}
      control={(props) => <textarea style={style} {...props} {...area} />}
    />
  );
}

export type Choice = { value: string; label: string };

export function SelectField(all: FieldProps & ComponentProps<"select"> & { choices: Choice[] }): ReactNode {
  const { name, label, hint, hideLabel, className, choices, ...select } = all;
  const options = choices.map((choice) => (
    <option key={choice.value} value={choice.value}>
      {choice.label}
    </option>
  ));
  return (
    <Field
      {...{ name, label, hint, hideLabel, className }}
      control={(props) => (
        <select {...props} {...select}>
          {options}
        </select>
      )}
    />
  );
}

export function Checkbox({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<"input">): ReactNode {
  return (
    <label className="flex min-h-6 cursor-pointer items-start gap-2.5 py-0.5">
      <input type="checkbox" className="mt-0.5 size-4 shrink-0" {...input} />
      <span className="min-w-0">
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

export function FieldGroup({
  name,
  label,
  hint,
  hideLabel,
  className,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  const id = useId();
  const error = useFieldError(name);
  return (
    <fieldset
      data-field={name}
      aria-describedby={id}
      aria-invalid={Boolean(error)}
      tabIndex={-1}
      className="min-w-0"
    >
      <legend className={hideLabel ? "sr-only" : "mb-1 font-medium"}>{label}</legend>
      <div className={className ?? "space-y-1"}>{children}</div>
      <Note id={id} error={error} hint={hint} />
    </fieldset>
  );
}
