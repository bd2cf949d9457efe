import { z } from "zod";
import type { PublicEvent } from "@/lib/domain/avalon/moves";
import { mask } from "@/lib/domain/mining/mask";
import type { Spoken } from "@/lib/domain/mining/turn";
import { nameText } from "@/lib/domain/text";
import { catalogues } from "@/lib/messages/catalogue";
import { message } from "@/lib/messages/message";
import { eventLines, playerName } from "@/lib/models/avalon/describe-game";
import type { PromptLanguage } from "@/lib/models/prompts/prompt-kind";
import { audit } from "@/lib/server/audit";
import { invalidField } from "@/lib/server/errors";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { takeMiningTurn } from "../mining/project-rules";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { inGame, loadGame } from "./load-game";

const earlierSpeeches = 3;

/** The proposal, the speeches before this one, and this one. It holds nothing that the table did not hear. */
function exchangeAt(history: PublicEvent[], at: number, language: PromptLanguage): Spoken[] {
  const proposal = history.findLastIndex(({ type }, index) => type === "proposed" && index < at);
  const speeches = history
    .slice(proposal, at + 1)
    .flatMap((event) =>
      event.type === "spoke" && event.text
        ? { speaker: playerName(event.seat, language), text: mask(event.text) }
        : [],
    );
  const [scene = ""] = eventLines(history.slice(proposal, proposal + 1), language);
  return [
    { speaker: catalogues[language].arena.referee, text: scene },
    ...speeches.slice(-1 - earlierSpeeches),
  ];
}

/** Makes a speech an accepted candidate, which annotators refine into a pair like any mined line. Sent twice, it makes one. */
export const sendExchange = defineUseCase({
  permission: "project:manage",
  input: inGame.extend({ at: z.int().min(0).max(100_000), phenomenon: nameText }),
  run: ({ user }, { projectId, gameId, at, phenomenon }): Promise<{ candidateId: string }> =>
    transaction(async (tx) => {
      const { state, settings, tournament, deal, condition, seats } = await loadGame(tx, gameId, projectId);
      const event = state.history[at];
      if (event?.type !== "spoke" || !event.text)
        throw invalidField("at", message("arena.errors.notASpeech"));
      await requirePhenomena(tx, projectId, [phenomenon], "phenomenon");
      await takeMiningTurn(tx, projectId);

      const hash = `game:${gameId}`;
      const game = `Avalon tournament ${tournament.number}, deal ${deal + 1}, condition ${condition + 1}`;
      const credit = `${game} (${seats.length > 0 ? "people and agents" : "agents only"})`;
      // It has no turns for the rules to look through: only what an admin sends is a candidate.
      const { id: sourceId } = await tx.dialogueSource.upsert({
        where: { projectId_hash: { projectId, hash } },
        create: {
          projectId,
          hash,
          credit,
          licence: "Made in this project",
          format: "game",
          turns: "[]",
          turnCount: 0,
        },
        update: {},
        select: { id: true },
      });
      const { language } = settings;
      const { id: candidateId } = await tx.candidate.upsert({
        where: { sourceId_position: { sourceId, position: at } },
        create: {
          ...{ projectId, sourceId, position: at, language, phenomenon, rules: [], features: ["fromGame"] },
          ...{ excerpt: exchangeAt(state.history, at, language), status: "accepted", decidedAt: new Date() },
        },
        update: {},
      });
      const kept = await tx.candidate.count({ where: { sourceId } });
      await tx.dialogueSource.updateMany({
        where: { id: sourceId },
        data: { turnCount: kept, foundCount: kept },
      });
      await audit(tx, {
        action: "exchange.sent",
        actorId: user.id,
        projectId,
        details: { gameId, at, candidateId },
      });
      return { candidateId };
    }),
});
