import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome, tally } from "@/test/support/outcome";
import { addPairs, pairs } from "@/test/support/pairs";
import { member, members, newLab, password, signUp } from "@/test/support/people";
import { lease, offer, vote } from "@/test/support/tasks";
import { createAccount } from "../accounts/create-account";
import { describeLink } from "../accounts/describe-link";
import { getProject } from "../projects/get-project";
import { listProjects } from "../projects/list-projects";
import { createInvite } from "./create-invite";
import { joinProject } from "./join-project";
import { listInvites } from "./list-invites";
import { listMembers } from "./list-members";
import { revokeInvite } from "./revoke-invite";
import { setRoles } from "./set-roles";

describe("an invitation", () => {
  test.for(["annotator", "linguist", "admin"])("for the role %s grants that role alone", async (role) => {
    const lab = await newLab();
    const { token } = await createInvite(lab.admin, { ...lab, role });
    expect(await describeLink(null, { token })).toEqual({ kind: "invite", project: "Lab", role });
    expect(await listProjects(await signUp(token), {})).toMatchObject([{ id: lab.projectId, roles: [role] }]);
  });

  test("admits no more people than it has uses, when they all come at once", async () => {
    const lab = await newLab();
    const { token } = await createInvite(lab.admin, { ...lab, role: "annotator", maxUses: 3 });
    const tries = Array.from({ length: 12 }, () => outcome(signUp(token)));
    expect(tally(await Promise.all(tries))).toEqual({ ok: 3, "errors.linkDead": 9 });
    expect((await listMembers(lab.admin, lab)).total).toBe(4);
    expect(await listInvites(lab.admin, lab)).toEqual([]);
  });

  test("loses no use to a taken address, or to a repeated click", async () => {
    const lab = await newLab();
    const person = await member(lab, "annotator");
    const { token } = await createInvite(lab.admin, { ...lab, role: "linguist", maxUses: 9 });
    const again = createAccount(null, { token, name: "Twin", email: person.email, password });
    expect(await outcome(again)).toBe("email: errors.emailTaken");
    await Promise.all(Array.from({ length: 5 }, () => joinProject(person, { token })));
    expect(await listInvites(lab.admin, lab)).toMatchObject([{ uses: 1 }]);
    expect((await getProject(person, lab)).roles.toSorted()).toEqual(["annotator", "linguist"]);
  });

  test("lasts as many days as it was given", async () => {
    const lab = await newLab();
    const { token } = await createInvite(lab.admin, { ...lab, role: "annotator", days: 2 });
    const [{ id, expiresAt }] = await listInvites(lab.admin, lab);
    expect((expiresAt.getTime() - Date.now()) / 3_600_000).toBeCloseTo(48, 0);
    await db().accessLink.update({ where: { id }, data: { expiresAt: new Date(Date.now() - 1000) } });
    expect(await outcome(signUp(token))).toBe("errors.linkDead");
    expect(await listInvites(lab.admin, lab)).toEqual([]);
  });

  test("can be revoked", async () => {
    const lab = await newLab();
    const { token } = await createInvite(lab.admin, { ...lab, role: "annotator" });
    const [{ id: inviteId }] = await listInvites(lab.admin, lab);
    await revokeInvite(lab.admin, { ...lab, inviteId });
    expect(await outcome(signUp(token))).toBe("errors.linkDead");
  });
});

describe("removing someone", () => {
  test("takes effect on their next call, frees their lease and keeps their work", async () => {
    const lab = await newLab({ reviewers: 1 });
    await addPairs(lab, pairs(2));
    const [leaver, other] = await members(lab, "annotator", 2);
    const { task: held } = await vote(lab, leaver, await lease(lab, leaver));
    expect(await offer(lab, other)).toBeNull();

    await setRoles(lab.admin, { ...lab, ...leaver, roles: [] });
    expect(await outcome(vote(lab, leaver, held))).toBe("errors.notFound");
    expect(await listProjects(leaver, {})).toEqual([]);
    expect((await lease(lab, other)).view).toEqual(held.view);
    expect(await db().vote.count({ where: { assignment: { userId: leaver.userId, counted: true } } })).toBe(
      1,
    );
  });

  test("keeps them from coming back by an older link, but not by a newer one", async () => {
    const lab = await newLab();
    const invite = () => createInvite(lab.admin, { ...lab, role: "annotator", maxUses: 5 });
    const shared = await invite();
    const person = await signUp(shared.token);
    await setRoles(lab.admin, { ...lab, ...person, roles: [] });
    expect(await outcome(joinProject(person, shared))).toBe("errors.inviteBeforeRemoval");
    expect(await outcome(joinProject(person, await invite()))).toBe("ok");
  });

  test("as an admin withdraws their invitations", async () => {
    const lab = await newLab();
    const admin = await member(lab, "admin");
    const { token } = await createInvite(admin, { ...lab, role: "admin" });
    await setRoles(lab.admin, { ...lab, ...admin, roles: ["linguist"] });
    expect(await outcome(signUp(token))).toBe("errors.linkDead");
  });
});

test("a project keeps an admin, even when its two step down at once", async () => {
  const lab = await newLab();
  const admins = [lab.admin, await member(lab, "admin")];
  const steps = admins.map((admin) => outcome(setRoles(admin, { ...lab, ...admin, roles: ["linguist"] })));
  expect(tally(await Promise.all(steps))).toEqual({ ok: 1, "errors.lastAdmin": 1 });
  expect(
    await db().membership.count({ where: { projectId: lab.projectId, role: "admin", removedAt: null } }),
  ).toBe(1);
});
