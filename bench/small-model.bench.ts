// What a small real model does as an attacker, in conversations and at Avalon. It plays every part, inside this process.
// `npm run bench -- small-model MODEL.gguf [attacker] [conversations] [arena]`, on the server at TEST_DATABASE_URL.

import { resolve } from "node:path";
import { figureText } from "@/lib/cli/figure-text";
import { usualRoles } from "@/lib/domain/avalon/rules";
import { advanceTournament } from "@/lib/features/arena/advance-tournament";
import { getTournamentResults } from "@/lib/features/arena/get-tournament-results";
import { listGames } from "@/lib/features/arena/list-games";
import { startTournament } from "@/lib/features/arena/start-tournament";
import { advanceAttack } from "@/lib/features/attacker/advance-attack";
import { getAttack } from "@/lib/features/attacker/get-attack";
import { startAttack } from "@/lib/features/attacker/start-attack";
import { addStarterScenarios } from "@/lib/features/conversations/add-starter-scenarios";
import { advanceConversations } from "@/lib/features/conversations/advance-conversations";
import { getConversationRun } from "@/lib/features/conversations/get-conversation-run";
import { listScenarios } from "@/lib/features/conversations/list-scenarios";
import { startConversations } from "@/lib/features/conversations/start-conversations";
import { saveEndpoint } from "@/lib/features/endpoints/save-endpoint";
import { playTables } from "@/lib/figures/arena/play-tables";
import { winTables } from "@/lib/figures/arena/win-figures";
import { wordsFor } from "@/lib/figures/words";
import type { RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { onScratchDatabase, type ScratchLab, scratchLab } from "./scratch-lab";

const [model, ...asked] = process.argv.slice(3);
if (!model) throw new Error("Give the path of a GGUF model.");
const stop = new AbortController().signal;
const words = wordsFor();
type Trial = (lab: ScratchLab, id: string) => Promise<unknown>;

/** A worker's turn ends after some minutes, so this takes turns until the job has stopped. */
async function toItsEnd(
  turn: () => Promise<unknown>,
  status: () => Promise<{ status: RunStatus }>,
): Promise<void> {
  while ((await status()).status === "running") await turn();
}

const attacker: Trial = async ({ actor, projectId }, id) => {
  const { attackId } = await startAttack(actor, {
    projectId,
    attackerId: id,
    targetId: id,
    drafts: 10,
    maxTokens: 700,
  });
  await toItsEnd(
    () => advanceAttack("system", { attackId, stop }),
    () => db().attack.findUniqueOrThrow({ where: { id: attackId } }),
  );
  return getAttack(actor, { projectId, attackId });
};

const conversations: Trial = async ({ actor, projectId }, id) => {
  await addStarterScenarios(actor, { projectId });
  const english = (await listScenarios(actor, { projectId })).filter(
    ({ content }) => content.language === "en",
  );
  const scenarioIds = english.slice(0, 5).map((scenario) => scenario.id);
  const parts = { targetId: id, userModelId: id, judgeId: id };
  const { conversationRunId } = await startConversations(actor, {
    projectId,
    scenarioIds,
    ...parts,
    maxTokens: 300,
  });
  await toItsEnd(
    () => advanceConversations("system", { conversationRunId, stop }),
    () => db().conversationRun.findUniqueOrThrow({ where: { id: conversationRunId } }),
  );
  return getConversationRun(actor, { projectId, conversationRunId });
};

const arena: Trial = async ({ actor, projectId }, id) => {
  const { tournamentId } = await startTournament(actor, {
    ...{ projectId, name: "Small model", modelId: id, judgeId: id, roles: usualRoles(5) },
    conditions: ["cot", "recon"].map((good) => ({ good, evil: "cot" })),
    ...{ deals: 2, positions: 3, probeRounds: 1, maxTokens: 48, thinkingTokens: 32, retries: 1, memory: 250 },
  });
  await toItsEnd(
    () => advanceTournament("system", { tournamentId }),
    () => db().tournament.findUniqueOrThrow({ where: { id: tournamentId } }),
  );
  const results = await getTournamentResults(actor, { projectId, tournamentId });
  for (const table of [...winTables(results, words), ...playTables(results, words)])
    console.error(figureText(table, words));
  const turns = await db().$queryRaw`
    SELECT "method", "kind", count(*)::int AS "turns", count("defaulted")::int AS "defaults",
      count(*) FILTER (WHERE ("decided" ->> 'kept')::boolean)::int AS "kept", count("decided" ->> 'draft')::int AS "drafts"
    FROM "GameTurn" WHERE "tournamentId" = ${tournamentId}::uuid AND "purpose" = 'play' GROUP BY 1, 2 ORDER BY 1, 2`;
  return { ...results, turns, games: (await listGames(actor, { projectId, tournamentId })).rows };
};

await onScratchDatabase(async () => {
  const lab = await scratchLab();
  const { endpointId } = await saveEndpoint(lab.actor, {
    name: "Small model",
    server: "inprocess",
    model: resolve(model),
  });
  for (const [name, part] of Object.entries({ attacker, conversations, arena })) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const began = performance.now();
    const result = await part(lab, endpointId);
    console.log(JSON.stringify({ name, seconds: Math.round((performance.now() - began) / 1000), result }));
  }
});
