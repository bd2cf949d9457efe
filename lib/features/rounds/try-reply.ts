import { z } from "zod";
import { hasGeneration } from "@/lib/domain/pair";
import { can, type Role } from "@/lib/domain/permissions";
import { requiredText } from "@/lib/domain/text";
import { type Message, message } from "@/lib/messages/message";
import type { ChatResult } from "@/lib/models/chat-model";
import { fitRequest } from "@/lib/models/prompts/fit";
import { AppError, found, invalidField, notFound } from "@/lib/server/errors";
import type { Attempt, Project, Round } from "@/lib/server/generated/client";
import { spendTry } from "@/lib/server/rate-limit";
import { type Db, db, takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { endpointCall } from "../endpoints/call-endpoint";
import { replyHash, type Tries, triesOf, verdictFrom, verdictOf } from "./attempt-rules";
import { sendToVerification } from "./send-to-verification";
import { situationsOf } from "./situations";

const liveLimit = { tries: 30, seconds: 60 };

/** Stores the text before the model is asked. A repeat is this very try, sent again. */
async function beginAttempt(
  tx: Db,
  round: Round,
  attempt: Pick<Attempt, "revisionId" | "writerId" | "reply">,
): Promise<Attempt | "repeat" | "taken"> {
  const { revisionId, writerId } = attempt;
  await takeTurn(tx, `attempts:${round.id}:${revisionId}`);
  const key = { roundId: round.id, revisionId, replyHash: replyHash(attempt.reply) };
  const same = await tx.attempt.findUnique({ where: { roundId_revisionId_replyHash: key } });
  if (same && same.writerId !== writerId) {
    // They wrote it too, and now know its aim, so they cannot verify it blind.
    await tx.task.updateMany({ where: { attemptId: same.id }, data: { barred: { push: writerId } } });
    return "taken";
  }
  const mine = await tx.attempt.findMany({ where: { roundId: round.id, revisionId, writerId } });
  if (mine.some((row) => verdictOf(row) === "waiting"))
    throw new AppError("conflict", message("errors.stillWaiting"));
  if (same && verdictOf(same) !== "failed") {
    return same.reply === attempt.reply ? "repeat" : "taken";
  }
  if (triesOf(mine, round.triesPerSituation).triesLeft === 0) {
    throw new AppError("conflict", message("errors.noTriesLeft"));
  }
  return tx.attempt.upsert({
    where: { roundId_revisionId_replyHash: key },
    create: { ...key, ...attempt },
    update: { reply: attempt.reply, modelVerdict: "waiting", askedAt: new Date() },
  });
}

async function finishAttempt(tx: Db, project: Project, attempt: Attempt, result: ChatResult): Promise<void> {
  const modelVerdict = verdictFrom(result);
  const { sent, received } = result.ok ? result.reply : { sent: null, received: null };
  const { count } = await tx.attempt.updateMany({
    where: { id: attempt.id, modelVerdict: "waiting" },
    data: { modelVerdict, sent, received },
  });
  if (count > 0 && modelVerdict === "fits") await sendToVerification(tx, project, attempt);
}

/** An annotator learns the cause, but not the endpoint's address, its model or what its server said. */
function told(roles: Role[], problem: Message): Message {
  if (can(roles, "project:manage")) return problem;
  return message("errors.liveCallFailed", { cause: problem.key.split(".").at(-1) ?? "" });
}

/** Shows the live model a reply that the writer holds to be unfitting, and returns its verdict. */
export const tryReply = defineUseCase({
  permission: "rounds:play",
  input: inProject.extend({ roundId: z.uuid(), situationId: z.uuid(), reply: requiredText() }),
  async run(
    { user, project, roles },
    { projectId, roundId, situationId: revisionId, reply },
  ): Promise<Tries> {
    const round = found(
      await db().round.findUnique({ where: { id: roundId, projectId }, include: { endpoint: true } }),
    );
    if (round.closedAt) throw new AppError("conflict", message("errors.roundClosed"));
    const pair = await db().pairRevision.findFirst({ where: { id: revisionId, ...situationsOf(projectId) } });
    if (!pair || !hasGeneration(pair)) throw notFound();
    if (pair.reference.map(replyHash).includes(replyHash(reply))) {
      throw invalidField("reply", message("errors.ownReference"));
    }
    await spendTry(`live:${user.id}`, liveLimit);

    const attempt = await transaction((tx) =>
      beginAttempt(tx, round, { revisionId, writerId: user.id, reply }),
    );
    if (attempt === "taken") throw invalidField("reply", message("errors.alreadyTried"));
    if (attempt !== "repeat") {
      const result = await endpointCall(round.endpoint, { tries: 2, timeoutMs: 45_000 })(
        fitRequest({ pair, reply }),
      );
      await transaction((tx) => finishAttempt(tx, project, attempt, result));
      if (!result.ok) throw new AppError("unavailable", told(roles, result.failure.problem));
    }
    const mine = await db().attempt.findMany({ where: { roundId, revisionId, writerId: user.id } });
    return triesOf(mine, round.triesPerSituation);
  },
});
