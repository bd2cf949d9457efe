import type { Reading } from "@/lib/formats/reading";
import type { Found } from "../import-report";

/** One kind of import's share of the work on the thread: it counts what was read, and makes the database's rows. */
export type Preparer<Item> = {
  reading: Reading<Item>;
  count: (items: Item[]) => void;
  rowsOf: (items: Item[]) => object[];
  result: () => { found: Found; simulated: boolean };
};
