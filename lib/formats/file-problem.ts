import type { Message } from "@/lib/messages/message";

/**
 * What is wrong with a file, and where. `row` counts from 1 as a person would: the row in a
 * spreadsheet, or the line in a JSON file. It is null for the file as a whole.
 */
export type FileProblem = { row: number | null; field: string | null; message: Message };

export function fileProblem(message: Message): FileProblem {
  return { row: null, field: null, message };
}

export function inRowOrder(problems: FileProblem[]): FileProblem[] {
  return problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
}

/** A value as a message quotes it: short, and storable wherever it is cut. */
export function excerpt(value: unknown): string {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return (text.length > 60 ? `${text.slice(0, 60)}…` : text).toWellFormed().replaceAll("\0", "\uFFFD");
}
