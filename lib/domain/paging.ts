import { z } from "zod";

export const pageSize = 50;

/** Counts from 1. It may come from a URL, as text. */
export const pageNumber = z.coerce.number().int().min(1).max(1_000_000).default(1);

/** Pass `next` as `cursor` for the rows that follow, and `page` is then ignored. It is null after the last row. */
export type Page<Row> = { rows: Row[]; total: number; page: number; next: string | null };

export type Paging = { page: number; cursor?: string };

/** For a list whose rows come and go. Its cursor names the row to start from, so none is missed or given twice. */
export const pagedByRow = { page: pageNumber, cursor: z.uuid().optional() };

/** One more than a page, for `pageOfRows`. */
export function rowWindow({ page, cursor }: Paging): { skip: number; take: number; cursor?: { id: string } } {
  return {
    take: pageSize + 1,
    ...(cursor ? { skip: 0, cursor: { id: cursor } } : { skip: (page - 1) * pageSize }),
  };
}

export function pageOfRows<Row extends { id: string }>(
  rows: Row[],
  total: number,
  { page }: Paging,
): Page<Row> {
  return { rows: rows.slice(0, pageSize), total, page, next: rows[pageSize]?.id ?? null };
}

/** For a list that is fixed, grows only at its end, or is a ranking. Its cursor is a place. */
export const pagedByPlace = {
  page: pageNumber,
  cursor: z
    .string()
    .regex(/^[0-9]{1,9}$/)
    .optional(),
};

export function placeWindow({ page, cursor }: Paging): { skip: number; take: number } {
  return { skip: cursor ? Number(cursor) : (page - 1) * pageSize, take: pageSize };
}

export function pageOfPlaces<Row>(rows: Row[], total: number, paging: Paging): Page<Row> {
  const end = placeWindow(paging).skip + pageSize;
  return { rows, total, page: paging.page, next: end < total ? String(end) : null };
}

/** A page of a list that is all in hand. */
export function pageOfAll<Row>(all: Row[], paging: Paging): Page<Row> {
  const { skip, take } = placeWindow(paging);
  return pageOfPlaces(all.slice(skip, skip + take), all.length, paging);
}
