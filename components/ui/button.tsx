import clsx from "clsx";
import { LoaderCircle } from "lucide-react";
import Link from "next/link";
import type { ComponentProps, ReactNode } from "react";
import { LiveButton } from "./live-button";

const variants = {
  primary: "bg-accent text-on-accent hover:opacity-90",
  secondary: "border bg-surface shadow-xs hover:bg-sunken",
  quiet: "text-muted hover:bg-sunken hover:text-ink",
  danger: "border bg-surface text-bad shadow-xs hover:bg-bad-soft",
};

export type ButtonLook = { variant?: keyof typeof variants; small?: boolean };

export function buttonClass({ variant = "secondary", small }: ButtonLook, className?: string): string {
  return clsx(
    "inline-flex shrink-0 items-center justify-center gap-2 rounded-lg font-medium transition-colors disabled:not-data-waking:opacity-50 [&_svg]:size-4 [&_svg]:shrink-0",
    small ? "min-h-8 px-2.5 text-[13px]" : "min-h-10 px-4 text-sm",
    variants[variant],
    className,
  );
}

export type ButtonProps = ComponentProps<"button"> & ButtonLook & { pending?: boolean };

export function Button({ variant, small, pending, className, children, ...props }: ButtonProps): ReactNode {
  return (
    <LiveButton aria-busy={pending} className={buttonClass({ variant, small }, className)} {...props}>
      {pending && <LoaderCircle aria-hidden className="animate-spin" />}
      {children}
    </LiveButton>
  );
}

export function LinkButton({
  variant,
  small,
  className,
  ...props
}: ComponentProps<typeof Link> & ButtonLook): ReactNode {
  return <Link className={buttonClass({ variant, small }, className)} {...props} />;
}
