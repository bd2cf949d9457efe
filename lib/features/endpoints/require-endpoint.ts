import { message } from "@/lib/messages/message";
import { found, invalidField } from "@/lib/server/errors";
import type { Endpoint, Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import { db } from "@/lib/server/runtime";

export async function requireEndpoint(
  tx: Db,
  project: Project,
  endpointId: string,
  field: string,
): Promise<void> {
  const { simulated } = found(await tx.endpoint.findUnique({ where: { id: endpointId } }));
  if (simulated !== project.simulated) throw invalidField(field, message("errors.endpointMismatch"));
}

export async function projectEndpoint(project: Project, id: string, field: string): Promise<Endpoint> {
  await requireEndpoint(db(), project, id, field);
  return db().endpoint.findUniqueOrThrow({ where: { id } });
}
