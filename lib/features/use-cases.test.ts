import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { member, newLab } from "@/test/support/people";
import { setRoles } from "./members/set-roles";
import { routes } from "./routes";

const modules = import.meta.glob(["./*/*.ts", "!**/*.test.ts", "!**/*.thread.ts"], { eager: true });
const exported = Object.values(modules).flatMap((module) => Object.entries(module));
const isUseCase = (value) => typeof value === "function" && typeof value.permission === "string";
// routes.test.ts tries those that have a route.
const unrouted = exported.filter(([, value]) => isUseCase(value) && !Object.values(routes).includes(value));

const members = ["annotator", "linguist", "admin"];
const signedIn = [...members, "removed", "otherAdmin"];
const anyone = [...signedIn, "signedOut"];
// Every other one is for the worker or the command line alone, so a new one starts out checked.
const allowed = {
  actorOfToken: anyone,
  describeCampaign: anyone,
  describeLink: anyone,
  isReady: anyone,
  signIn: anyone,
  signInByReturnKey: anyone,
  getMyIdentity: signedIn,
  linkIdentity: signedIn,
  recogniseArrival: signedIn,
  getMyWork: members,
  getChecklist: ["admin"],
  getLastCalibration: ["admin"],
  getLastGap: ["admin"],
  listGapRuns: ["admin"],
  listPairChoices: ["admin"],
  saveDataset: ["admin"],
};

let projectId: string;
const people = { signedOut: null };

beforeAll(async () => {
  const lab = await newLab();
  ({ projectId } = lab);
  for (const role of members) people[role] = await member(lab, role);
  people.otherAdmin = await member(await newLab(), "admin");
  people.removed = await member(lab, "admin");
  await setRoles(lab.admin, { ...lab, ...people.removed, roles: [] });
});

test("the list of use cases is whole", () => {
  expect(unrouted.map(([name]) => name)).toEqual(
    expect.arrayContaining([...Object.keys(allowed), "advanceRun"]),
  );
});

test.for(unrouted)("%s lets in only those whom it should", async ([name, call]) => {
  const letIn = [];
  for (const [who, actor] of Object.entries(people)) {
    const code = await call(actor, { projectId }).then(
      () => "ok",
      (error) => error.code,
    );
    if (["ok", "invalid"].includes(code)) letIn.push(who);
    else expect(["signedOut", "forbidden", "notFound"], who).toContain(code);
  }
  expect(letIn.sort()).toEqual((allowed[name] ?? []).toSorted());
});

test("a page, a route or a job calls nothing that has no declared permission", () => {
  const readsNoData = ["gapSection", "ifSoon", "isLarge", "systemsSection"];
  const doors = ["app", "lib/api", "lib/worker"].flatMap((folder) =>
    readdirSync(folder, { recursive: true })
      .filter((file) => /(?<!\.test)\.tsx?$/.test(file))
      .map((file) => readFileSync(`${folder}/${file}`, "utf8")),
  );
  const imported = [...doors.join().matchAll(/import \{([^}]*)\} from "@\/lib\/features/g)].flatMap(
    ([, names]) => names.split(",").map((name) => name.trim()),
  );
  const called = [
    ...exported.filter(([name]) => imported.includes(name) && !readsNoData.includes(name)),
    ...Object.entries(routes),
  ];
  expect(called.length).toBeGreaterThan(300);
  expect(
    called.filter(([, value]) => typeof value === "function" && !isUseCase(value)).map(([name]) => name),
  ).toEqual([]);
});
