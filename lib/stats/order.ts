/** Orders by code unit, so that no result depends on the machine's locale. */
export function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function ascending(a: number, b: number): number {
  return a - b;
}
