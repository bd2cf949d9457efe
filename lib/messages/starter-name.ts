import type { Catalogue } from "./catalogue";

/** What a reader calls a phenomenon or a criterion. A name that a lab chose is shown as it was typed. */
export function starterName(stored: string, { starterNames }: Catalogue): string {
  return Object.entries(starterNames).find(([name]) => name === stored)?.[1] ?? stored;
}
