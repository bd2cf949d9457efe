import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome, tally } from "@/test/support/outcome";
import { addPairs, pairs } from "@/test/support/pairs";
import { member, members, newLab, password, signUp } from "@/test/support/people";
import { lease, offer } from "@/test/support/tasks";
import { createInvite } from "../members/create-invite";
import { joinProject } from "../members/join-project";
import { changePassword } from "./change-password";
import { createResetLink } from "./create-reset-link";
import { getMe } from "./get-me";
import { recoverAccount } from "./recover-account";
import { resetPassword } from "./reset-password";
import { setAccountDisabled } from "./set-account-disabled";
import { signIn } from "./sign-in";

const another = "another long password";
const reset = ({ token }) => outcome(resetPassword(null, { token, password: another }));

describe("signing in", () => {
  test("ignores the address's case, and says the same of a wrong password and an unknown address", async () => {
    const { email, userId } = await member(await newLab(), "annotator");
    expect(await signIn(null, { email: ` ${email.toUpperCase()}`, password })).toMatchObject({ userId });
    expect(await outcome(signIn(null, { email, password: another }))).toBe("errors.wrongPassword");
    expect(await outcome(signIn(null, { email: "no@example.org", password }))).toBe("errors.wrongPassword");
  });

  test("allows an account ten wrong guesses, however fast they come, until the window ends", async () => {
    const [{ email }, other] = await members(await newLab(), "annotator", 2);
    const guesses = Array.from({ length: 14 }, () => outcome(signIn(null, { email, password: another })));
    expect(tally(await Promise.all(guesses))).toEqual({
      "errors.wrongPassword": 10,
      "errors.rateLimited": 4,
    });
    expect(await outcome(signIn(null, { email, password }))).toBe("errors.rateLimited");
    expect(await outcome(signIn(null, { email: other.email, password }))).toBe("ok");
    await db().rateLimit.updateMany({ data: { resetsAt: new Date(Date.now() - 60_000) } });
    expect(await outcome(signIn(null, { email, password }))).toBe("ok");
  });
});

test("changing a password takes the current one, and ends every session", async () => {
  const person = await member(await newLab(), "annotator");
  const change = (currentPassword) => outcome(changePassword(person, { currentPassword, password: another }));
  expect(await change("a guess")).toBe("currentPassword: errors.wrongCurrentPassword");
  expect(await change(password)).toBe("ok");
  expect(await outcome(getMe(person, {}))).toBe("errors.signedOut");
  const session = await signIn(null, { email: person.email, password: another });
  expect(await getMe(session, {})).toMatchObject({ email: person.email });
});

describe("a reset link", () => {
  test("works once, and ends the old password, the sessions and the other links", async () => {
    const lab = await newLab();
    const person = await member(lab, "annotator");
    const { email, userId } = person;
    const link = await createResetLink(lab.admin, { userId });
    const spare = await recoverAccount("system", { email });
    expect(tally(await Promise.all([reset(link), reset(link)]))).toEqual({ ok: 1, "errors.linkDead": 1 });
    expect(await reset(spare)).toBe("errors.linkDead");
    expect(await outcome(getMe(person, {}))).toBe("errors.signedOut");
    expect(await outcome(signIn(null, { email, password }))).toBe("errors.wrongPassword");
    expect(await outcome(signIn(null, { email, password: another }))).toBe("ok");
  });

  test("expires, and neither stands in for an invitation nor is stood in for by one", async () => {
    const lab = await newLab();
    const { userId } = await member(lab, "annotator");
    const link = await createResetLink(lab.admin, { userId });
    expect(await outcome(signUp(link.token))).toBe("errors.linkDead");
    expect(await reset(await createInvite(lab.admin, { ...lab, role: "admin" }))).toBe("errors.linkDead");
    await db().accessLink.updateMany({ where: { userId }, data: { expiresAt: new Date(Date.now() - 1000) } });
    expect(await reset(link)).toBe("errors.linkDead");
  });

  test("never takes an admin beyond the projects that they run", async () => {
    const [lab, elsewhere] = [await newLab(), await newLab()];
    const [admin, person] = [await member(lab, "admin"), await member(lab, "annotator")];
    const stranger = await member(elsewhere, "annotator");
    const link = await createResetLink(admin, person);
    await joinProject(person, await createInvite(elsewhere.admin, { ...elsewhere, role: "linguist" }));
    expect(await reset(link)).toBe("errors.linkDead");
    for (const target of [person, stranger, lab.admin]) {
      expect(await outcome(createResetLink(admin, target))).toBe("errors.resetNeedsOwner");
    }
  });
});

describe("disabling an account", () => {
  test("ends its sessions for good, and its sign-ins until it is enabled", async () => {
    const lab = await newLab();
    const person = await member(lab, "annotator");
    const { userId, email } = person;
    await setAccountDisabled(lab.admin, { userId, disabled: true });
    expect(await outcome(signIn(null, { email, password }))).toBe("errors.accountDisabled");
    await setAccountDisabled(lab.admin, { userId, disabled: false });
    expect(await outcome(getMe(person, {}))).toBe("errors.signedOut");
    expect(await outcome(signIn(null, { email, password }))).toBe("ok");
  });

  test("withdraws the invitations by which its holder could come back", async () => {
    const lab = await newLab();
    const admin = await member(lab, "admin");
    const { token } = await createInvite(admin, { ...lab, role: "admin" });
    await setAccountDisabled(lab.admin, { ...admin, disabled: true });
    expect(await outcome(signUp(token))).toBe("errors.linkDead");
  });

  test("frees its leases", async () => {
    const lab = await newLab({ reviewers: 1 });
    await addPairs(lab, pairs(1));
    const [holder, other] = await members(lab, "annotator", 2);
    await lease(lab, holder);
    await setAccountDisabled(lab.admin, { ...holder, disabled: true });
    expect(await offer(lab, other)).not.toBeNull();
  });

  test("is refused for the owner's", async () => {
    const { admin } = await newLab();
    expect(await outcome(setAccountDisabled(admin, { ...admin, disabled: true }))).toBe(
      "errors.ownerStaysEnabled",
    );
  });
});

test("counts of tries do not pile up once their windows have ended", async () => {
  await db().rateLimit.create({ data: { key: "ended", count: 3, resetsAt: new Date(Date.now() - 60_000) } });
  await outcome(signIn(null, { email: "mistyped@example.org", password }));
  const kept = await db().rateLimit.findMany({
    where: { key: { in: ["ended", "sign-in:mistyped@example.org"] } },
  });
  expect(kept).toMatchObject([{ key: "sign-in:mistyped@example.org", count: 1 }]);
});
