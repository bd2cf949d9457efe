/** Past any of these, input is refused at once with a message that names the limit. */
export const limits = {
  textCharacters: 20_000,
  nameCharacters: 200,
  options: 26,
  references: 50,
  phenomena: 20,
  jsonDepth: 32,
  jsonRequestBytes: 1_000_000,
  fileRows: 2_000_000,
  /** Of a file, or a part of one, that has to be held whole. It is counted after unzipping. */
  fileBytes: 100_000_000,
  streamedBytes: 1_000_000_000,
  badRows: 100_000,
} as const;

export function deeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => deeperThan(depth - 1, inner));
}
