import { beforeAll, describe, expect, test } from "vitest";
import { db } from "@/lib/server/runtime";
import { attackIds } from "@/test/support/attacker";
import { openCampaign } from "@/test/support/campaigns";
import { conversationIds } from "@/test/support/conversations";
import { upload } from "@/test/support/imports";
import { minedIds } from "@/test/support/mining";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { addPairs, jsonLines, pair, pairs } from "@/test/support/pairs";
import { type Lab, member, newLab } from "@/test/support/people";
import { labWithRelease, run } from "@/test/support/runs";
import { lease } from "@/test/support/tasks";
import { drawAnchors } from "./anchors/draw-anchors";
import { openTable } from "./arena/open-table";
import { importRatings } from "./calibration/import-ratings";
import { startExperiment } from "./experiments/start-experiment";
import { addGold } from "./gold/add-gold";
import { startImport } from "./imports/start-import";
import { listReports } from "./item-reports/list-reports";
import { reportItem } from "./item-reports/report-item";
import { createInvite } from "./members/create-invite";
import { joinProject } from "./members/join-project";
import { listInvites } from "./members/list-invites";
import { setRoles } from "./members/set-roles";
import { decidePairs } from "./pairs/decide-pairs";
import { getPair } from "./pairs/get-pair";
import { getSituation } from "./rounds/get-situation";
import { openRound } from "./rounds/open-round";
import { tryReply } from "./rounds/try-reply";
import { routes } from "./routes";
import { addStarterTemplates } from "./templates/add-starter-templates";

const roles = ["annotator", "linguist", "admin"];
const signedIn = [...roles, "removed", "otherAdmin"];
const managers = ["admin", "otherAdmin"];
const ownerAlone = [];

// Who may use each route, from the design's table of roles. None of these people is the owner.
const onInstance = {
  "POST /accounts": [...signedIn, "signedOut"],
  "POST /password-resets": [...signedIn, "signedOut"],
  "POST /campaign-accounts": [...signedIn, "signedOut"],
  "POST /prolific-accounts": [...signedIn, "signedOut"],
  "POST /participations": signedIn,
  "POST /prolific-participations": signedIn,
  "GET /me": signedIn,
  "GET /me/tokens": signedIn,
  "POST /me/tokens": signedIn,
  "DELETE /me/tokens/{tokenId}": signedIn,
  "POST /me/sign-outs": signedIn,
  "GET /metrics": ownerAlone,
  "GET /audit-events": ownerAlone,
  "DELETE /me/identity": signedIn,
  "GET /me/data.json": signedIn,
  "POST /me/anonymise": signedIn,
  "POST /accounts/{userId}/anonymise": managers,
  "POST /me/password": signedIn,
  "POST /memberships": signedIn,
  "GET /projects": signedIn,
  "POST /projects": managers,
  "POST /demo-projects": managers,
  "POST /accounts/{userId}/reset-links": managers,
  "GET /endpoints": managers,
  "GET /accounts": ownerAlone,
  "PATCH /accounts/{userId}": ownerAlone,
  "POST /endpoints": ownerAlone,
  "PUT /endpoints/{endpointId}": ownerAlone,
  "DELETE /endpoints/{endpointId}": ownerAlone,
  "POST /connection-tests": ownerAlone,
  "POST /local-model-searches": ownerAlone,
};

// Every other route within a project is for its admins alone, so a new one starts out checked.
const inProject = {
  "GET ": roles,
  "GET /phenomena": roles,
  "GET /seats": roles,
  "GET /games/{gameId}/seat": roles,
  "POST /games/{gameId}/seat": roles,
  "POST /games/{gameId}/moves": roles,
  "POST /item-reports": roles,
  "GET /guidelines": roles,
  "POST /guidelines": ["linguist", "admin"],
  "POST /guidelines-readings": roles,
  "GET /participation": roles,
  "POST /participation/consent": roles,
  "POST /participation/finish": roles,
  "POST /participation/training-reveals": ["annotator"],
  "POST /participation/training-answers": ["annotator"],
  "POST /briefs": ["annotator", "admin"],
  "POST /refinements": ["annotator", "admin"],
  "POST /refinements/{refinementId}/draft": ["annotator", "admin"],
  "POST /refinements/{refinementId}/pair": ["annotator", "admin"],
  "POST /refinements/{refinementId}/pass": ["annotator", "admin"],
  "POST /refinements/{refinementId}/undo": ["annotator", "admin"],
  "GET /gold": ["linguist", "admin"],
  "POST /gold": ["linguist", "admin"],
  "POST /derived-gold": ["linguist", "admin"],
  "PATCH /gold/{goldId}": ["linguist", "admin"],
  "POST /released-assignments": roles,
  "POST /assignments/{assignmentId}/undo": roles,
  "POST /assignments": roles,
  "POST /assignments/{assignmentId}/submit": roles,
  "POST /assignments/{assignmentId}/skip": roles,
  "POST /assignments/{assignmentId}/reveal": ["annotator"],
  "GET /pairs": ["annotator", "admin"],
  "POST /pairs": ["annotator", "admin"],
  "GET /pairs/{pairId}": ["annotator", "admin"],
  "GET /pairs/{pairId}/history": ["annotator", "admin"],
  "POST /pairs/{pairId}/revisions": ["annotator", "admin"],
  "GET /rounds/{roundId}/situation": ["annotator", "admin"],
  "POST /rounds/{roundId}/attempts": ["annotator", "admin"],
  "POST /rounds/{roundId}/questions": ["annotator", "admin"],
  "PUT /attempts/{attemptId}/explanation": ["annotator", "admin"],
  "GET /open-rounds": ["annotator", "admin"],
  "GET /fools": ["annotator", "admin"],
  "POST /phenomena": ["linguist", "admin"],
  "GET /criteria": ["linguist", "admin"],
  "POST /criteria": ["linguist", "admin"],
};

const prefix = "/projects/{projectId}";

function expected(route, who) {
  const within = route.includes(prefix);
  const allowed = within ? (inProject[route.replace(prefix, "")] ?? ["admin"]) : onInstance[route];
  if (allowed.includes(who)) return "let in";
  if (who === "signedOut") return "signedOut";
  return within && !roles.includes(who) ? "notFound" : "forbidden";
}

let lab: Lab;
const people = { signedOut: null };

beforeAll(async () => {
  lab = await newLab();
  for (const role of roles) people[role] = await member(lab, role);
  people.otherAdmin = await member(await newLab(), "admin");
  people.removed = await member(lab, "admin");
  await setRoles(lab.admin, { ...lab, ...people.removed, roles: [] });
});

/** Whoever is let in gets a result, or else a complaint about the input, which is left incomplete. */
const access = (call) =>
  call.then(
    () => "let in",
    (error) => (error.code === "invalid" ? "let in" : (error.code ?? error)),
  );

test.for(Object.keys(routes))("%s lets in only those whom it should", async (route) => {
  for (const [who, actor] of Object.entries(people)) {
    // An input that is no object stops every use case of the instance before it does anything.
    const input = route.includes(prefix) ? { projectId: lab.projectId } : "no input";
    expect(await access(routes[route](actor, input)), who).toBe(expected(route, who));
  }
});

test.for([
  ["validate", ["annotator"]],
  ["verify", ["annotator"]],
  ["adjudicate", ["linguist"]],
  ["anchor", ["linguist", "admin"]],
])("%s tasks go only to %s", async ([kind, allowed]) => {
  for (const role of roles) {
    const claim = routes[`POST ${prefix}/assignments`](people[role], { ...lab, kind });
    expect(await outcome(claim), role).toBe(allowed.includes(role) ? "ok" : "errors.forbidden");
  }
});

test("no route is in two tables, where one would hide the other", () => {
  const tables = Object.values(import.meta.glob("./route-tables/*.ts", { eager: true })).flatMap(
    Object.values,
  );
  expect(tables.flatMap(Object.keys).sort()).toEqual(Object.keys(routes).sort());
});

test("the owner has no way into a project that they are not in", async () => {
  const { projectId } = await routes["POST /projects"](people.admin, { name: "Private" });
  expect(await outcome(routes[`GET ${prefix}`](lab.admin, { projectId }))).toBe("errors.notFound");
});

describe("ids from another project", () => {
  test("are not found, even by someone who holds every role in both", async () => {
    const [here, there] = [await labWithRelease(pairs(1)), await labWithRelease(pairs(1))];
    const person = await member(there, "admin");
    await joinProject(person, await createInvite(here.admin, { ...here, role: "admin" }));
    for (const project of [here, there]) await setRoles(person, { ...project, ...person, roles });

    const model = await addEndpoint(await modelServer());
    const { id: runId } = await run(there, model);
    const { roundId } = await openRound(person, { ...there, ...model });
    const { situation } = await getSituation(person, { ...there, roundId });
    const tried = await tryReply(person, { ...there, roundId, situationId: situation.id, reply: "Brr." });
    const [, pairId] = await addPairs(there, [pair(1)]);
    await createInvite(person, { ...there, role: "linguist" });
    const rating = { output_id: "o", criterion: "tact", rater: "ann", rater_kind: "human", score: 1 };
    const { setId } = await importRatings(person, { ...there, ...jsonLines([rating]) });
    const { sampleId } = await drawAnchors(person, { ...there, runIds: [runId] });
    const { goldId } = await addGold(person, { ...there, pair: pair(3), good: true });
    const revisionId = (await db().pairRevision.findFirstOrThrow({ where: { pairId } })).id;
    await reportItem(person, { ...there, revisionId, reason: "broken" });
    const { campaignId } = await openCampaign(there);
    const { id: payoutId } = await db().payout.create({ data: { campaignId, number: 1 } });
    const { uploadId } = await upload(there, jsonLines([pair(4)]).bytes);
    await addStarterTemplates(person, there);
    const { id: templateId } = await db().template.findFirstOrThrow({
      where: { projectId: there.projectId },
    });
    const { sourceId: minedId, ...mined } = await minedIds(there, person, model);
    const { rubricId } = await db().judgeCall.findFirstOrThrow({ where: { output: { runId } } });
    const { id: trialId } = await db().trial.create({
      data: {
        projectId: there.projectId,
        sampleId,
        rubricId,
        kind: "askAgain",
        number: 1,
        seed: 1,
        judgeId: model.endpointId,
      },
    });
    const input = {
      trialId,
      uploadId,
      ...(await startImport(person, { ...there, uploadId, kind: "pairs" })),
      kind: "pairs",
      ...(await startExperiment(person, {
        ...there,
        name: "E",
        endpointIds: [model.endpointId],
        judgeId: model.endpointId,
      })),
      templateId,
      version: 1,
      name: "Renamed",
      tables: [],
      campaignId,
      payoutId,
      ...mined,
      ...(await attackIds(there, model)),
      ...(await conversationIds(there, model)),
      ...(await openTable(person, { ...there, name: "Table", userIds: [person.userId] })),
      goldId,
      retired: true,
      reportId: (await listReports(person, there)).rows[0].id,
      upheld: false,
      state: "paused",
      runId,
      sampleId,
      criterion: "politeness",
      size: 1,
      roundId,
      pairId,
      runIds: [runId],
      releaseId: there.releaseId,
      userId: (await member(there, "linguist")).userId,
      inviteId: (await listInvites(person, there))[0].id,
      sourceId: sampleId,
      assignmentId: (await lease(there, person)).assignmentId,
      situationId: situation.id,
      attemptId: tried.attempts[0].id,
      explanation: "It only hints.",
      question: { text: "Who is cold?", options: ["She is", "Nobody is"], answer: 0 },
      endpointIds: [model.endpointId],
      judgeId: model.endpointId,
      roles: ["annotator"],
      revision: 1,
      pair: pair(2),
      reply: "Shut it.",
    };
    const call = (route, { projectId }, changes = {}) => {
      const answer = route.endsWith("reveal") ? 1 : { kind: "validate", natural: true, halvesMatch: true };
      const ofFile = route.endsWith("{sourceId}/report.html") && { sourceId: setId };
      const ofMining = route.includes("/mining/") && { sourceId: minedId };
      const ofGame = route.includes("{gameId}") && {
        at: 0,
        as: "public",
        approve: true,
        holdsSpeech: false,
        phenomenon: "politeness",
        action: { kind: "vote", approve: true },
      };
      return outcome(
        routes[route](person, { ...input, ...ofGame, answer, projectId, ...ofFile, ...ofMining, ...changes }),
      );
    };

    const byPath = Object.keys(routes).filter((route) => /\{projectId\}.*\{/.test(route));
    for (const route of [
      ...byPath,
      `POST ${prefix}/runs`,
      `POST ${prefix}/run-estimates`,
      `POST ${prefix}/experiments`,
      `POST ${prefix}/experiment-estimates`,
      `POST ${prefix}/anchor-samples`,
    ]) {
      expect(await call(route, here), route).toBe("errors.notFound");
    }
    for (const route of [`POST ${prefix}/conversation-runs`, `POST ${prefix}/conversation-samples`])
      expect(await call(route, here), route).toBe("errors.notFound");
    const ownRound = await openRound(person, { ...here, ...model });
    expect(await call(`POST ${prefix}/rounds/{roundId}/attempts`, here, ownRound)).toBe("errors.notFound");
    expect(await decidePairs(person, { ...here, pairIds: [pairId], status: "rejected" })).toEqual({
      changed: 0,
    });
    expect(await getPair(person, { ...there, pairId })).toMatchObject({ status: "pending" });
    // The same ids are good in their own project, so it was the project that the calls were refused for.
    for (const route of byPath) expect(await call(route, there), route).not.toBe("errors.notFound");
  });
});
