import { expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { outcome } from "@/test/support/outcome";
import { member, newLab } from "@/test/support/people";
import { anonymiseAccount } from "../accounts/anonymise";
import { createResetLink } from "../accounts/create-reset-link";
import { endSessions } from "../accounts/end-sessions";
import { listEndpoints } from "../endpoints/list-endpoints";
import { getMetrics } from "../installation/get-metrics";
import { createInvite } from "../members/create-invite";
import { setRoles } from "../members/set-roles";
import { listRuns } from "../runs/list-runs";
import { actorOfToken } from "./actor-of-token";
import { createToken } from "./create-token";
import { listTokens } from "./list-tokens";
import { revokeToken } from "./revoke-token";

const as = ({ token }, writing = false) => actorOfToken(null, { token, writing });

test("a project's token reaches that project alone, and one that only reads changes nothing", async () => {
  const [here, there] = [await newLab(), await newLab()];
  const made = await createToken(here.admin, { name: "Export", projectId: here.projectId });
  const actor = await as(made);
  expect(await outcome(listRuns(actor, here))).toBe("ok");
  expect(await outcome(listRuns(actor, there))).toBe("tokens.errors.outOfScope");
  expect(await outcome(listEndpoints(actor, { projectId: here.projectId }))).toBe("tokens.errors.outOfScope");
  expect(await outcome(as(made, true))).toBe("tokens.errors.readOnly");
  expect(JSON.stringify([await db().apiToken.findMany(), await db().auditEvent.findMany()])).not.toContain(
    made.token,
  );
});

test("no token can make a token or touch its own account, and none does more than its person", async () => {
  const lab = await newLab();
  const admin = await member(lab, "admin");
  const actor = await as(await createToken(admin, { name: "All", writes: true }), true);
  expect(await outcome(listEndpoints(actor, {}))).toBe("ok");
  expect(await outcome(createToken(actor, { name: "Another" }))).toBe("tokens.errors.outOfScope");
  for (const call of [
    () => createResetLink(actor, admin),
    () => anonymiseAccount(actor, admin),
    () => createInvite(actor, { ...lab, role: "admin" }),
    () => setRoles(actor, { ...lab, ...admin, roles: ["admin", "linguist"] }),
  ])
    expect(await outcome(call())).toBe("tokens.errors.notByToken");
  expect(await outcome(createInvite(actor, { ...lab, role: "annotator" }))).toBe("ok");
  expect(await outcome(getMetrics(actor, {}))).toBe("errors.ownerOnly");
  await setRoles(lab.admin, { ...lab, ...admin, roles: [] });
  expect(await outcome(listRuns(actor, lab))).toBe("errors.notFound");
  expect(await outcome(createToken(await member(lab, "annotator"), { name: "Bot" }))).toBe(
    "errors.managerOnly",
  );
});

test("a token ends when it is revoked, when it expires, and with its person's sessions", async () => {
  const lab = await newLab();
  const admin = await member(lab, "admin");
  const [revoked, expired, last] = await Promise.all(
    ["a", "b", "c"].map((name) => createToken(admin, { name })),
  );
  expect(await outcome(revokeToken(lab.admin, revoked))).toBe("errors.notFound");
  await revokeToken(admin, revoked);
  await db().apiToken.update({ where: { id: expired.tokenId }, data: { expiresAt: new Date(0) } });
  for (const ended of [revoked, expired, { token: "guess" }])
    expect(await outcome(as(ended))).toBe("tokens.errors.unknown");
  expect(await listTokens(admin, {})).toMatchObject([{ name: "c", lastUsedAt: null }]);

  await endSessions(admin, { everywhere: true });
  for (const actor of [admin, await as(last)])
    expect(await outcome(listRuns(actor, lab))).toBe("errors.signedOut");
});
