import { expect, test } from "vitest";
import { addPairs, pairs } from "@/test/support/pairs";
import { members, newLab } from "@/test/support/people";
import { lease, vote } from "@/test/support/tasks";
import { setRoles } from "../members/set-roles";
import { freezeRelease } from "./freeze-release";
import { listReleases } from "./list-releases";

test("a pair that an admin voted on does not count as validated", async () => {
  const lab = await newLab({ reviewers: 1 });
  await addPairs(lab, pairs(2));
  const voters = await members(lab, "annotator", 2);
  await setRoles(lab.admin, { ...lab, ...voters[1], roles: ["annotator", "admin"] });
  const tasks = [await lease(lab, voters[0]), await lease(lab, voters[1])];
  for (const [index, voter] of voters.entries()) await vote(lab, voter, tasks[index]);
  await freezeRelease(lab.admin, { ...lab, name: "One" });
  expect(await listReleases(lab.admin, lab)).toMatchObject([{ pairs: 2, unvalidated: 1 }]);
});
