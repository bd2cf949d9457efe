/** Splits rows so that no one statement outgrows what Postgres, or a single connection, takes well. */
export function* batches<Row>(rows: Row[], size = 1000): Generator<Row[]> {
  for (let start = 0; start < rows.length; start += size) yield rows.slice(start, start + size);
}
