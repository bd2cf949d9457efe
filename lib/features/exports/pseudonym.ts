import { sha256 } from "@/lib/server/sha256";

/** `personSql` gives the same. The key is a project's own, so one person's pseudonyms in two projects cannot be linked. */
export function pseudonym(key: string, person: string): string {
  return `person-${sha256(key + person).slice(0, 10)}`;
}

export const pseudonymPattern = "^person-[0-9a-f]{10}$";
