import { message } from "@/lib/messages/message";
import { invalidField } from "@/lib/server/errors";
import type { Db } from "@/lib/server/runtime";

export async function missingPhenomena(tx: Db, projectId: string, names: string[]): Promise<string[]> {
  const known = await tx.phenomenon.findMany({ where: { projectId }, select: { name: true } });
  const knownNames = new Set(known.map(({ name }) => name));
  return [...new Set(names)].filter((name) => !knownNames.has(name));
}

export async function requirePhenomena(
  tx: Db,
  projectId: string,
  names: string[],
  field: string,
): Promise<void> {
  const missing = await missingPhenomena(tx, projectId, names);
  if (missing.length > 0) {
    throw invalidField(field, message("errors.unknownPhenomena", { names: missing.join(", ") }));
  }
}
