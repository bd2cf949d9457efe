"use client";

import clsx from "clsx";
import { type ReactNode, useId } from "react";

export type Choice = { label: string; example?: string };

export type QuestionSpec = {
  title: string;
  /** Shown under the title while the question is the one being answered. */
  detail?: string;
  choices: Choice[];
  /** A row of numbers, whose descriptions open only while it is being answered. */
  scale?: boolean;
  language?: string;
};

type Props = QuestionSpec & {
  chosen: number | null;
  active: boolean;
  onChoose: (index: number, byPointer: boolean) => void;
  onActivate: () => void;
};

export function Question({
  title,
  detail,
  choices,
  scale,
  language,
  chosen,
  active,
  onChoose,
  onActivate,
}: Props): ReactNode {
  const id = useId();
  const folded = scale && !active;
  return (
    <div
      role="radiogroup"
      aria-labelledby={id}
      data-active={active}
      className={clsx(
        "scroll-mt-32 lg:scroll-mt-4 scroll-mb-24 rounded-xl border bg-surface px-4",
        folded ? "flex flex-wrap items-center justify-between gap-2 py-2" : "py-3",
        active && "border-accent",
      )}
    >
      <p id={id} lang={language} className="written font-semibold text-[15px]">
        {folded ? (
          <button
            type="button"
            tabIndex={-1}
            onClick={onActivate}
            className="py-1 text-left first-letter:uppercase"
          >
            {title}
          </button>
        ) : (
          <span className={clsx("block", scale && "first-letter:uppercase")}>{title}</span>
        )}
      </p>
      {detail && !folded && <p className="written mt-0.5 text-muted">{detail}</p>}
      <div className={folded ? "flex gap-1" : "mt-2 space-y-0.5"}>
        {choices.map(({ label, example }, index) => {
          const number = index + 1;
          return (
            <label
              key={number}
              className={clsx(
                "relative flex cursor-pointer items-start gap-3 rounded-lg outline-accent has-focus-visible:outline-2",
                !folded && "-mx-2 p-2",
                !folded && (chosen === index ? "bg-accent-soft" : "hover:bg-sunken"),
              )}
            >
              <input
                type="radio"
                name={id}
                checked={chosen === index}
                // A click that comes from the arrow keys has no count, and must not move on.
                onClick={(event) => onChoose(index, event.detail > 0)}
                onChange={() => undefined}
                onFocus={(event) => event.target.matches(":focus-visible") && onActivate()}
                className="absolute inset-0 size-full cursor-pointer opacity-0"
              />
              <span
                className={clsx(
                  "grid shrink-0 place-items-center rounded-md border font-medium text-xs",
                  folded ? "size-8" : "size-6",
                  chosen === index ? "border-accent bg-accent text-on-accent" : "border-edge text-muted",
                )}
              >
                {number}
              </span>
              <span lang={language} className={folded ? "sr-only" : "written min-w-0 pt-0.5"}>
                {label}
                {example && <span className="block text-[13px] text-muted italic">{example}</span>}
              </span>
            </label>
          );
        })}
      </div>
    </div>
  );
}
