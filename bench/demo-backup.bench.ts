// `npm run bench -- demo-backup` writes this release's demo project to test/releases, as a backup that every later release must open.

import { writeFileSync } from "node:fs";
import { openTable } from "@/lib/features/arena/open-table";
import { createDemoProject } from "@/lib/features/demo/create-demo-project";
import { backUp } from "@/lib/features/installation/back-up";
import { db } from "@/lib/server/runtime";
import { version } from "@/package.json";
import { headlinesOf } from "@/test/support/headlines";
import { onScratchDatabase } from "./scratch-lab";

await onScratchDatabase(async () => {
  const owner = await db().user.create({
    data: { email: "owner@simulated.invalid", name: "Simulated owner", isOwner: true },
  });
  const actor = { userId: owner.id, sessionVersion: owner.sessionVersion };
  const { projectId } = await createDemoProject(actor, {});
  await openTable(actor, { projectId, name: "A table", userIds: [owner.id] });
  const { rows } = await backUp("system", { path: `test/releases/${version}.jsonl.gz` });
  const headlines = await headlinesOf(actor, projectId);
  writeFileSync(
    `test/releases/${version}.json`,
    `${JSON.stringify({ rows, actor, projectId, headlines }, null, 2)}\n`,
  );
});
