import type { PairContent } from "@/lib/domain/pair";
import type { SlotTable, TemplateContent } from "@/lib/domain/templates/template";
import { pair } from "./pairs";

export function numbered(slot: string, count: number): SlotTable {
  return { slots: [slot], rows: Array.from({ length: count }, (_, row) => [String(row)]) };
}

/** Makes `offices` different pairs, whose key is the option "A request". */
export function template(offices = 50, changes: Partial<PairContent> = {}): TemplateContent {
  return { pair: pair(0, { context: "Office {n} is cold.", ...changes }), tables: [numbered("n", offices)] };
}
