// `npm run bench -- schemathesis [EXAMPLES] [PATH PATTERN]` tries every route of the OpenAPI document on a demo project, on the server at
// TEST_DATABASE_URL. SCHEMATHESIS is the path of that program, which is installed outside the repository.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { openTable } from "@/lib/features/arena/open-table";
import { createDemoProject } from "@/lib/features/demo/create-demo-project";
import { startExperiment } from "@/lib/features/experiments/start-experiment";
import { startImport } from "@/lib/features/imports/start-import";
import { uploadFile } from "@/lib/features/imports/upload-file";
import { claimTask } from "@/lib/features/tasks/claim-task";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { runningApp } from "./running-app";
import {
  asJsonLines,
  labEnv,
  numberedPairs,
  onScratchDatabase,
  type ScratchLab,
  scratchLab,
} from "./scratch-lab";
import { cookieOf } from "./simulated-crowd";

const [examples = "20", only] = process.argv.slice(3);

/** The first two would call whatever address was made up, and the rest would end the session that is testing. */
const leftOut = ["/connection-tests", "/local-model-searches", "/me/sign-outs", "/me/anonymise"];

const tables = {
  ...{
    campaignId: "Campaign",
    payoutId: "Payout",
    goldId: "Gold",
    reportId: "ItemReport",
    pairId: "Pair",
    templateId: "Template",
  },
  ...{
    roundId: "Round",
    attemptId: "Attempt",
    releaseId: "Release",
    trialId: "Trial",
    candidateId: "Candidate",
  },
  ...{
    screeningId: "Screening",
    attackId: "Attack",
    scenarioId: "Scenario",
    conversationRunId: "ConversationRun",
  },
  ...{
    sampleId: "AnchorSample",
    sourceId: "AnchorSample",
    tournamentId: "Tournament",
    gameId: "Game",
    experimentId: "Experiment",
  },
};

/** Made-up ids are only ever not found, so each parameter gets a real one. */
async function realIds({ actor }: ScratchLab): Promise<Record<string, string | undefined>> {
  const { projectId } = await createDemoProject(actor, {});
  await openTable(actor, { projectId, name: "A table", userIds: [actor.userId] });
  const [run, { task }] = [
    await db().run.findFirstOrThrow({ where: { kind: "model" } }),
    await claimTask(actor, { projectId, kind: "anchor" }),
  ];
  await startExperiment(actor, {
    projectId,
    name: "A grid",
    releaseId: run.releaseId,
    endpointIds: [found(run.endpointId)],
    judgeId: found(run.judgeId),
  });
  const { uploadId } = await uploadFile(actor, {
    projectId,
    fileName: "pairs.jsonl",
    stream: Readable.from([Buffer.from(asJsonLines(numberedPairs(2)))]),
  });
  const { userId } = await db().assignment.findFirstOrThrow({ where: { user: { simulated: true } } });
  const ids = {
    projectId,
    userId,
    uploadId,
    runId: run.id,
    assignmentId: task?.assignmentId,
    ...(await startImport(actor, { projectId, uploadId, kind: "pairs" })),
  };
  for (const [name, table] of Object.entries(tables))
    Object.assign(
      ids,
      (await db().$queryRawUnsafe<object[]>(`SELECT "id" AS "${name}" FROM "${table}" LIMIT 1`))[0],
    );
  return ids;
}

await onScratchDatabase(async (folder) => {
  const lab = await scratchLab();
  const ids = Object.entries(await realIds(lab)).flatMap(([name, id]) =>
    id ? [`${name} = "${id}"`, `"body.${name}" = "${id}"`] : [],
  );
  // Elsewhere a source is one of ratings.
  const mined = (await db().dialogueSource.findMany({ take: 1, select: { id: true } })).flatMap(({ id }) => [
    "[[operations]]",
    'include-path = "/projects/{projectId}/mining/sources/{sourceId}"',
    `parameters = { sourceId = "${id}" }`,
  ]);
  writeFileSync(
    join(folder, "schemathesis.toml"),
    ["[parameters]", ...ids, 'criterion = "politeness"', ...mined].join("\n"),
  );
  const { url, stop } = await runningApp(labEnv());
  const flags = [
    ...[
      "run",
      `${url}/api/v1/openapi.json`,
      "--url",
      `${url}/api/v1`,
      "--header",
      `cookie: ${await cookieOf(lab.actor)}`,
    ],
    ...[
      "--checks",
      "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance",
    ],
    ...[
      "--phases",
      "coverage,fuzzing",
      "--max-examples",
      examples,
      "--request-timeout",
      "120",
      "--suppress-health-check",
      "all",
      "--no-shrink",
      "--generation-with-security-parameters",
      "false",
    ],
    ...leftOut.flatMap((path) => ["--exclude-path", path]),
    ...(only ? ["--include-path-regex", only] : []),
  ];
  // Reading comes first, while the project is still whole.
  for (const methods of ["--exclude-method-regex=POST|PUT|PATCH|DELETE", "--exclude-method=GET"]) {
    const [code] = await once(
      spawn(process.env.SCHEMATHESIS ?? "schemathesis", [...flags, methods], {
        cwd: folder,
        stdio: "inherit",
      }),
      "exit",
    );
    if (code !== 0) process.exitCode = 1;
  }
  await stop();
});
