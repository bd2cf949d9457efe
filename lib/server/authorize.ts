import { z } from "zod";
import { can, isProjectPermission, type ProjectPermission, type Role } from "@/lib/domain/permissions";
import { message } from "@/lib/messages/message";
import { AppError, notFound } from "./errors";
import type { Project } from "./generated/client";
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

async function signedIn(actor: Actor): Promise<Caller> {
  const user =
    actor && actor !== "system"
      ? await db().user.findUnique({
          where: { id: actor.userId, sessionVersion: actor.sessionVersion, disabledAt: null },
          select: { id: true, name: true, email: true, isOwner: true },
        })
      : null;
  if (!user) throw new AppError("signedOut", message("errors.signedOut"));
  return user;
}

export function requirePermission(roles: Role[], permission: ProjectPermission): void {
  if (!can(roles, permission)) throw new AppError("forbidden", message("errors.forbidden"));
}

async function projectAccess(user: Caller, input: unknown): Promise<ProjectAccess> {
  const projectId = namesProject.safeParse(input).data?.projectId;
  if (!projectId) throw notFound();
  const memberships = await db().membership.findMany({
    where: { projectId, userId: user.id, removedAt: null },
    select: { role: true, project: true },
  });
  const project = memberships[0]?.project;
  if (!project) throw notFound();
  return { user, project, roles: memberships.map(({ role }) => role) };
}

/** No token changes its own account, or it could outlive its revocation by making another. */
function requireInScope({ projectId }: TokenScope, permission: Permission, input: unknown): void {
  const asked = isProjectPermission(permission) ? namesProject.safeParse(input).data?.projectId : null;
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
  const user = await signedIn(actor);
  if (actor !== "system" && actor?.token) requireInScope(actor.token, permission, input);
  if (isProjectPermission(permission)) {
    const access = await projectAccess(user, input);
    requirePermission(access.roles, permission);
    return access;
  }
  if (permission === "system") throw new AppError("forbidden", message("errors.forbidden"));
  if (permission === "owner" && !user.isOwner) throw new AppError("forbidden", message("errors.ownerOnly"));
  if (permission === "manager" && !(await isManager(user))) {
    throw new AppError("forbidden", message("errors.managerOnly"));
  }
  return { user };
}
