import type { PaidWork, Rates } from "./campaign";

export type WorkDone = Record<PaidWork | "fool", number>;

export function centsFor(done: WorkDone, rates: Rates): number {
  return (
    done.write * rates.writeCents +
    done.validate * rates.validateCents +
    done.try * rates.tryCents +
    done.verify * rates.verifyCents +
    done.fool * rates.foolCents
  );
}

/** As "12.05", by whole numbers alone. */
export function decimalOf(cents: number): string {
  return `${Math.trunc(cents / 100)}.${String(cents % 100).padStart(2, "0")}`;
}

/** Reads "12", "0.5" or "1,25" exactly. NaN for anything else, such as a third decimal or a thousands mark. */
export function centsOf(text: string): number {
  const [, units, hundredths = ""] = /^(\d*)(?:[.,](\d{0,2}))?$/.exec(text.trim()) ?? [];
  return units || hundredths ? Number(units) * 100 + Number(hundredths.padEnd(2, "0")) : Number.NaN;
}

/** Null where no time was measured. */
export function hourlyCents(cents: number, milliseconds: number): number | null {
  return milliseconds > 0 ? Math.round((cents * 3_600_000) / milliseconds) : null;
}
