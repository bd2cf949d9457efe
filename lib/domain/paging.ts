import { z } from "zod";

export const pageSize = 50;

/** Counts from 1. It may come from a URL, as text. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).default(1);

export type Page<Row> = { rows: Row[]; total: number; page: number };

export function pageWindow(page: number): { skip: number; take: number } {
  return { skip: (page - 1) * pageSize, take: pageSize };
}
