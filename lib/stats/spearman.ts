import { type CrossTable, midranks } from "./cross-table";
import { correlation } from "./pearson";

/** Pearson's r between the ranks, with average ranks for ties. Null when either side is constant. */
export function spearman(table: CrossTable): number | null {
  return correlation(table, midranks(table.x), midranks(table.y));
}
