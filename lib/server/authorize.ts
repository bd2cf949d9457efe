import { z } from "zod";
import { can, isProjectPermission, type ProjectPermission, type Role } from "@/lib/domain/permissions";
import { message } from "@/lib/messages/message";
import { Prisma } from "@/lib/server/generated/client";
import { AppError, notFound } from "./errors";
import type { Project } from "./generated/client";
import { queryPrepared } from "./prepared";
import { db } from "./runtime";

/** What a token may reach: one project, or with null all that its person may. */
export type TokenScope = { projectId: string | null; writes: boolean };

/** A signed-in person or their token, the worker or the command line, or nobody. */
export type Actor = { userId: string; sessionVersion: number; token?: TokenScope } | "system" | null;

/** `manager` is the owner, or an admin of any real project. */
export type Permission = "public" | "system" | "signedIn" | "manager" | "owner" | ProjectPermission;

export type Caller = { id: string; name: string; email: string; isOwner: boolean };
export type ProjectAccess = { user: Caller; project: Project; roles: Role[] };

export type Access<P extends Permission> = P extends ProjectPermission
  ? ProjectAccess
  : P extends "public" | "system"
    ? null
    : { user: Caller };

const namesProject = z.object({ projectId: z.uuid() });

export async function isManager(user: Caller): Promise<boolean> {
  if (user.isOwner) return true;
  const where = { userId: user.id, role: "admin", removedAt: null, project: { simulated: false } } as const;
  return (await db().membership.count({ where })) > 0;
}

type Standing = { user: Caller; roles: Role[] } & (Project | { id: null });

/** The account, with the project where the person has a role in it. */
async function signedIn(actor: Actor, projectId: string | null): Promise<Standing> {
  const [standing] =
    actor && actor !== "system"
      ? await queryPrepared<Standing>(
          db(),
          Prisma.sql`
          SELECT json_build_object('id', u."id", 'name', u."name", 'email', u."email", 'isOwner', u."isOwner") AS "user", m."roles", p.*
          FROM "User" u
          CROSS JOIN LATERAL (SELECT ARRAY(SELECT "role"::text FROM "Membership"
            WHERE "userId" = u."id" AND "projectId" = ${projectId}::uuid AND "removedAt" IS NULL) AS "roles" OFFSET 0) m
          LEFT JOIN "Project" p ON p."id" = ${projectId}::uuid AND cardinality(m."roles") > 0
          WHERE u."id" = ${actor.userId}::uuid AND u."sessionVersion" = ${actor.sessionVersion} AND u."disabledAt" IS NULL`,
        )
      : [];
  if (!standing) throw new AppError("signedOut", message("errors.signedOut"));
  return standing;
}

export function requirePermission(roles: Role[], permission: ProjectPermission): void {
  if (!can(roles, permission)) throw new AppError("forbidden", message("errors.forbidden"));
}

/** No token changes its own account, or it could outlive its revocation by making another. */
function requireInScope({ projectId }: TokenScope, permission: Permission, asked: string | null): void {
  if (permission === "signedIn" || (projectId !== null && projectId !== asked))
    throw new AppError("forbidden", message("tokens.errors.outOfScope"));
}

/** Reads the account and its roles afresh on every call, so that a removal takes effect at once. */
export async function authorize(
  actor: Actor,
  permission: Permission,
  input: unknown,
): Promise<Access<Permission>> {
  if (permission === "public" || (permission === "system" && actor === "system")) return null;
  const asked = isProjectPermission(permission)
    ? (namesProject.safeParse(input).data?.projectId ?? null)
    : null;
  const { user, roles, ...project } = await signedIn(actor, asked);
  if (actor !== "system" && actor?.token) requireInScope(actor.token, permission, asked);
  if (isProjectPermission(permission)) {
    if (project.id === null) throw notFound();
    requirePermission(roles, permission);
    return { user, project, roles };
  }
  if (permission === "system") throw new AppError("forbidden", message("errors.forbidden"));
  if (permission === "owner" && !user.isOwner) throw new AppError("forbidden", message("errors.ownerOnly"));
  if (permission === "manager" && !(await isManager(user))) {
    throw new AppError("forbidden", message("errors.managerOnly"));
  }
  return { user };
}
