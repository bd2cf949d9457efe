import { randomUUID } from "node:crypto";
import type { Role } from "@/lib/domain/permissions";
import type { ProjectSettings } from "@/lib/domain/project-settings";
import { createAccount } from "@/lib/features/accounts/create-account";
import { createOwnerLink } from "@/lib/features/accounts/create-owner-link";
import { createInvite } from "@/lib/features/members/create-invite";
import { joinProject } from "@/lib/features/members/join-project";
import { createProject } from "@/lib/features/projects/create-project";
import { updateProject } from "@/lib/features/projects/update-project";
import { hashPassword } from "@/lib/server/passwords";
import { db } from "@/lib/server/runtime";

/** Serves as the actor of a use case. */
export type Person = { userId: string; sessionVersion: number; email: string };
export type Lab = { projectId: string; admin: Person };

export const password = "correct horse battery";

export async function signUp(token: string): Promise<Person> {
  const email = `${randomUUID()}@example.org`;
  const { userId } = await createAccount(null, { token, email, password, name: email.slice(0, 8) });
  return { userId, sessionVersion: 1, email };
}

export async function owner(): Promise<Person> {
  const link = await createOwnerLink("system", {});
  if (link) return signUp(link.token);
  const {
    id: userId,
    sessionVersion,
    email,
  } = await db().user.findFirstOrThrow({ where: { isOwner: true } });
  return { userId, sessionVersion, email };
}

/** A new project, whose admin is the owner. */
export async function newLab(settings: Partial<ProjectSettings> = {}): Promise<Lab> {
  const admin = await owner();
  const { projectId } = await createProject(admin, { name: "Lab" });
  await updateProject(admin, { projectId, ...settings });
  return { projectId, admin };
}

let hashed: Promise<string> | undefined;

/** As `signUp`, but with one hash for everyone, since hashing is meant to be slow. */
async function invited(token: string): Promise<Person> {
  hashed ??= hashPassword(password);
  const email = `${randomUUID()}@example.org`;
  const data = { email, name: email.slice(0, 8), passwordHash: await hashed };
  const person = { userId: (await db().user.create({ data })).id, sessionVersion: 1, email };
  await joinProject(person, { token });
  return person;
}

export async function members({ projectId, admin }: Lab, role: Role, count: number): Promise<Person[]> {
  const { token } = await createInvite(admin, { projectId, role, maxUses: count });
  return Promise.all(Array.from({ length: count }, () => invited(token)));
}

export async function member(lab: Lab, role: Role): Promise<Person> {
  return (await members(lab, role, 1))[0];
}
