import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { arrive, openCampaign, participation } from "@/test/support/campaigns";
import { outcome, tally } from "@/test/support/outcome";
import { member, newLab, password } from "@/test/support/people";
import { createInvite } from "../members/create-invite";
import { joinCampaignByIdentity } from "../participation/join-campaign-by-identity";
import { routes } from "../routes";
import { acceptInviteByIdentity } from "./accept-invite-by-identity";
import { anonymiseMe } from "./anonymise";
import { createResetLink } from "./create-reset-link";
import { exportMyData } from "./export-my-data";
import { getMe } from "./get-me";
import { linkIdentity } from "./link-identity";
import { resetPassword } from "./reset-password";
import { setAccountDisabled } from "./set-account-disabled";
import { signInByIdentity } from "./sign-in-by-identity";
import { unlinkIdentity } from "./unlink-identity";

const issuer = "https://login.example.org";
const someone = (changes = {}) => ({
  issuer,
  subject: randomUUID(),
  name: "Ida",
  email: `${randomUUID()}@example.org`,
  ...changes,
});
const signIn = (claims) => signInByIdentity("system", { claims });
const accept = (token, claims) => acceptInviteByIdentity("system", { token, claims });
const invite = async (lab, maxUses = 1) =>
  (await createInvite(lab.admin, { ...lab, role: "annotator", maxUses })).token;
const join = ({ code }, claims, changes = {}) =>
  joinCampaignByIdentity("system", { code, claims, consent: true, ...changes });
const unknown = "accounts.oidc.unknown";

test("no route takes claims, and no person may call what believes them", async () => {
  const believing = [signInByIdentity, acceptInviteByIdentity, joinCampaignByIdentity, linkIdentity];
  for (const call of believing) expect(Object.values(routes)).not.toContain(call);
  expect(await outcome(signInByIdentity((await newLab()).admin, { claims: someone() }))).toBe(
    "errors.forbidden",
  );
});

describe("an invitation", () => {
  test("makes the account, which only the same issuer and subject open", async () => {
    const [lab, claims] = [await newLab(), someone()];
    expect(await outcome(signIn(claims))).toBe(unknown);
    const { projectId, ...ida } = await accept(await invite(lab), claims);
    expect(projectId).toBe(lab.projectId);
    expect(await getMe(ida, {})).toMatchObject({ name: "Ida", email: claims.email, hasPassword: false });
    expect(await signIn({ ...claims, email: "changed@example.org" })).toEqual(ida);
    expect(await outcome(signIn({ ...claims, issuer: "https://other.example.org" }))).toBe(unknown);
    expect(await outcome(signIn({ ...claims, subject: "other" }))).toBe(unknown);
  });

  test("admits no more than it was made for, and leaves no account for the rest", async () => {
    const token = await invite(await newLab(), 2);
    const before = await db().user.count();
    const outcomes = await Promise.all(Array.from({ length: 5 }, () => outcome(accept(token, someone()))));
    expect(tally(outcomes)).toEqual({ ok: 2, "errors.linkDead": 3 });
    expect(await db().user.count()).toBe(before + 2);
  });

  test("used twice at once by one identity makes one account, and is spent once", async () => {
    const [token, claims] = [await invite(await newLab(), 2), someone({ name: undefined, email: undefined })];
    const [first, second] = await Promise.all([accept(token, claims), accept(token, claims)]);
    expect(second).toEqual(first);
    expect((await getMe(first, {})).email).toMatch(/\.invalid$/);
    expect(await outcome(accept(token, someone()))).toBe("ok");
  });

  test("is the only kind of link that will do", async () => {
    const lab = await newLab();
    const { token } = await createResetLink(lab.admin, await member(lab, "annotator"));
    expect(await outcome(accept(token, someone()))).toBe("errors.linkDead");
  });
});

test("a campaign stores nobody without consent, a language, an open link and a free place", async () => {
  const lab = await newLab();
  const campaign = await openCampaign(lab, { entry: "link", places: 1, languages: ["en", "zh"] });
  const [claims, before, zh] = [someone(), await db().user.count(), { languages: ["zh"] }];
  expect(await outcome(join(campaign, claims, { ...zh, consent: false }))).toMatch(/^consent:/);
  expect(await outcome(join(campaign, claims))).toBe("languages: participation.chooseLanguage");
  for (const entry of ["prolific", "invite"]) {
    expect(await outcome(join(await openCampaign(lab, { entry }), claims))).toBe("errors.notFound");
  }
  expect(await db().user.count()).toBe(before);

  const ida = await join(campaign, claims, zh);
  expect((await participation(campaign, ida)).step.name).not.toBe("consent");
  expect(await join(campaign, claims, zh)).toEqual(ida);
  expect(await outcome(join(campaign, someone(), zh))).toBe("participation.refused.full");
  expect(await db().user.count()).toBe(before + 1);
});

test("a matching address opens nothing until the account's holder links the identity", async () => {
  const lab = await newLab();
  const [ana, ben] = [await member(lab, "annotator"), await member(lab, "annotator")];
  const claims = someone({ email: ana.email.toUpperCase() });
  expect(await outcome(signIn(claims))).toBe(unknown);
  expect(await outcome(accept(await invite(lab), claims))).toBe("accounts.oidc.emailTaken");
  expect(await outcome(join(await openCampaign(lab, { entry: "link" }), claims))).toBe(
    "accounts.oidc.emailTaken",
  );
  expect(await outcome(linkIdentity(null, { claims }))).toBe("errors.signedOut");

  await linkIdentity(ana, { claims });
  await linkIdentity(ana, { claims });
  expect(await outcome(linkIdentity(ben, { claims }))).toBe("accounts.oidc.taken");
  expect(await outcome(linkIdentity(ana, { claims: someone() }))).toBe("accounts.oidc.taken");
  expect((await signIn(claims)).userId).toBe(ana.userId);
  await unlinkIdentity(ana, {});
  expect(await outcome(signIn(claims))).toBe(unknown);
});

test("an account without a password neither links nor unlinks", async () => {
  const lab = await newLab();
  const refused = "accounts.oidc.needsPassword";
  expect(await outcome(unlinkIdentity(await accept(await invite(lab), someone()), {}))).toBe(refused);
  expect(await outcome(linkIdentity(await arrive(await openCampaign(lab)), { claims: someone() }))).toBe(
    refused,
  );
});

test("a disabled account stays out by every door", async () => {
  const [lab, other, claims] = [await newLab(), await newLab(), someone()];
  const { userId } = await accept(await invite(lab), claims);
  await setAccountDisabled(lab.admin, { userId, disabled: true });
  const [token, campaign] = [await invite(other), await openCampaign(other, { entry: "link" })];
  const outcomes = await Promise.all(
    [signIn(claims), accept(token, claims), join(campaign, claims)].map(outcome),
  );
  expect(tally(outcomes)).toEqual({ "errors.accountDisabled": 3 });
});

test("a reset link unlinks the identity", async () => {
  const [lab, claims] = [await newLab(), someone()];
  const { token } = await createResetLink(lab.admin, await accept(await invite(lab), claims));
  await resetPassword(null, { token, password });
  expect(await outcome(signIn(claims))).toBe(unknown);
});

test("a person's data lists their identity, and anonymising deletes it", async () => {
  const claims = someone();
  const ida = await accept(await invite(await newLab()), claims);
  const { identities } = JSON.parse(String((await exportMyData(ida, {})).body));
  expect(identities).toEqual([{ issuer, subject: claims.subject, createdAt: expect.any(String) }]);
  await anonymiseMe(ida, {});
  expect(await db().identity.count({ where: { subject: claims.subject } })).toBe(0);
});
