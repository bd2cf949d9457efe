import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome, tally } from "@/test/support/outcome";
import { password, signUp } from "@/test/support/people";
import { createAccount } from "./create-account";
import { createOwnerLink } from "./create-owner-link";
import { describeLink } from "./describe-link";

test("a bad form names its fields and does not spend the link", async () => {
  const { token } = await createOwnerLink("system", {});
  const call = createAccount(null, { token, name: " ", email: "nobody", password: "short" });
  expect(await outcome(call)).toBe("name: forms.required, email: forms.email, password: forms.tooShort");
  expect(await describeLink(null, { token })).toEqual({ kind: "owner" });
});

test("only the command line can make an owner's link", async () => {
  expect(await outcome(createOwnerLink(null, {}))).toBe("errors.signedOut");
});

test("owner's links used at once create one owner, and no more links are made", async () => {
  const links = [await createOwnerLink("system", {}), await createOwnerLink("system", {})];
  const tries = [...links, ...links].map(({ token }) => outcome(signUp(token)));
  expect(tally(await Promise.all(tries))).toEqual({ ok: 1, "errors.linkDead": 3 });
  expect(await createOwnerLink("system", {})).toBeNull();
  for (const { token } of links) expect(await describeLink(null, { token })).toEqual({ kind: "dead" });

  const users = await db().user.findMany();
  expect(users).toMatchObject([
    { isOwner: true, passwordHash: expect.stringMatching(/^\$argon2id\$v=19\$m=19456,t=2,/) },
  ]);
  const stored = JSON.stringify([users, await db().accessLink.findMany(), await db().auditEvent.findMany()]);
  for (const secret of [password, ...links.map(({ token }) => token)]) expect(stored).not.toContain(secret);
});
