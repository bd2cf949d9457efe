import { z } from "zod";
import { pageSize } from "@/lib/domain/paging";
import { optionalText } from "@/lib/domain/text";
import { found } from "@/lib/server/errors";
import type { AuditEvent } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";

export type AuditRow = Pick<AuditEvent, "id" | "action" | "details" | "createdAt"> & { actor: string | null };

/** Pass `next` as `cursor` for the events before these. It is null after the oldest. */
export type AuditPage = { rows: AuditRow[]; next: string | null };

const query = {
  cursor: z.uuid().optional(),
  /** The start of an action's name, such as "member". */
  action: optionalText(100).default(""),
};

async function auditPage(
  projectId: string | null,
  { cursor, action }: { cursor?: string; action: string },
): Promise<AuditPage> {
  const from = cursor ? found(await db().auditEvent.findUnique({ where: { id: cursor, projectId } })) : null;
  const events = await db().auditEvent.findMany({
    where: {
      projectId,
      action: { startsWith: action },
      ...(from && {
        createdAt: { lte: from.createdAt },
        NOT: { createdAt: from.createdAt, id: { gte: from.id } },
      }),
    },
    include: { actor: { select: { name: true } } },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    take: pageSize + 1,
  });
  const rows = events.slice(0, pageSize).map(({ id, action, details, createdAt, actor }) => ({
    id,
    action,
    details,
    createdAt,
    actor: actor?.name ?? null,
  }));
  return { rows, next: events.length > pageSize ? found(rows.at(-1)).id : null };
}

/** Newest first. */
export const listAuditEvents = defineUseCase({
  permission: "project:manage",
  input: inProject.extend(query),
  run: (_, { projectId, ...input }): Promise<AuditPage> => auditPage(projectId, input),
});

/** Those of no project: accounts, endpoints, tokens and backups. */
export const listInstallationEvents = defineUseCase({
  permission: "owner",
  input: z.object(query),
  run: (_, input): Promise<AuditPage> => auditPage(null, input),
});
