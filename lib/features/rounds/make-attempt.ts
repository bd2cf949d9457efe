import { z } from "zod";
import { can } from "@/lib/domain/permissions";
import { type Entry, replyEntry } from "@/lib/domain/round";
import { type Message, message } from "@/lib/messages/message";
import type { ChatRequest, ChatResult } from "@/lib/models/chat-model";
import type { Access } from "@/lib/server/authorize";
import { AppError, found, invalidField } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import { spendTry } from "@/lib/server/rate-limit";
import { db, transaction } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";
import { endpointCall } from "../endpoints/call-endpoint";
import { abandonedAfterMs, entryHash } from "./attempt-rules";
import { barFromText, beginAttempt } from "./begin-attempt";
import { drawOpponent } from "./draw-opponent";
import { liveQuestion } from "./live-question";
import { sendToVerification } from "./send-to-verification";
import { situationsOf } from "./situations";
import { budgetsLeft, type Tries, triesAt } from "./tries";

export const atSituation = inProject.extend({ roundId: z.uuid(), situationId: z.uuid() });

const liveLimit = { tries: 30, seconds: 60 };

async function askLive(endpoint: Endpoint, request: ChatRequest): Promise<ChatResult> {
  const deadline = AbortSignal.timeout(abandonedAfterMs - 20_000);
  try {
    return await endpointCall(endpoint, { tries: 2, timeoutMs: 45_000, live: true })(request, deadline);
  } catch (error) {
    if (!deadline.aborted) throw error;
    return { ok: false, failure: { kind: "passing", problem: message("errors.liveTimedOut") } };
  }
}

/** An annotator learns the cause, but not the endpoint's address, its model or what its server said. */
function told({ roles }: Access<"rounds:play">, problem: Message): Message {
  if (can(roles, "project:manage") || problem.key === "errors.liveTimedOut") return problem;
  return message("errors.liveCallFailed", { cause: problem.key.split(".").at(-1) ?? "" });
}

/** Puts a writer's entry to the live model, and sends a fool on to people. Problems with it go on `field`. */
export async function makeAttempt(
  access: Access<"rounds:play">,
  { projectId, roundId, situationId: revisionId }: z.infer<typeof atSituation>,
  field: string,
  entry: Entry,
): Promise<Tries> {
  const round = found(await db().round.findUnique({ where: { id: roundId, projectId } }));
  const { mode } = round;
  if ((mode === "question") !== (entry.answer !== null))
    throw new AppError("conflict", message("errors.otherMode", { mode }));
  const situation = found(
    await db().pairRevision.findFirst({ where: { id: revisionId, ...situationsOf(projectId, mode) } }),
  );
  const place = { revisionId, writerId: access.user.id };
  await spendTry(`live:${place.writerId}`, liveLimit);
  if (situation.reference.some((reference) => entryHash(replyEntry(reference)) === entryHash(entry))) {
    await barFromText(db(), place, entry);
    throw invalidField(field, message(mode === "unfitting" ? "errors.ownReference" : "errors.knownReply"));
  }

  const endpoint = await drawOpponent(roundId, place.writerId, revisionId);
  const attempt = await transaction((tx) =>
    beginAttempt(tx, { project: access.project, roundId }, { ...place, endpointId: endpoint.id }, entry),
  );
  if (attempt === "taken") throw invalidField(field, message("errors.alreadyTried"));
  if (attempt !== "repeat") {
    const { request, columns } = liveQuestion(mode, situation, entry);
    const result = await askLive(endpoint, request);
    const data = columns(result);
    await transaction(async (tx) => {
      const where = { id: attempt.id, askedAt: attempt.askedAt, modelVerdict: "waiting" } as const;
      const { count } = await tx.attempt.updateMany({ where, data });
      if (count > 0 && data.modelVerdict === "fooled")
        await sendToVerification(tx, access.project, mode, [{ ...attempt, revision: situation }]);
    });
    if (!result.ok) throw new AppError("unavailable", told(access, result.failure.problem));
  }
  return triesAt(db(), round, place, await budgetsLeft(db(), round, place.writerId));
}
