import type { Entry } from "@/lib/domain/round";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Attempt, Project, Round } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";
import { limitStop } from "../participation/campaign-stop";
import { admission } from "../tasks/admit";
import { takePersonsTurn } from "../tasks/persons-turn";
import { abandonedBefore, entryHash, verdictOf } from "./attempt-rules";
import { controlHash } from "./control-candidates";
import { budgetsLeft, triesAt } from "./tries";

type Place = Pick<Attempt, "revisionId" | "writerId">;

/** Tries and closing take turns, which is what makes the budgets exact. */
export function takeRoundTurn(tx: Db, roundId: string): Promise<void> {
  return takeTurn(tx, `round:${roundId}`);
}

/** Whoever is told that a text is already known can no longer verify it blind. */
export async function barFromText(tx: Db, { revisionId, writerId }: Place, entry: Entry): Promise<void> {
  const hash = entryHash(entry);
  await tx.task.updateMany({
    where: {
      revisionId,
      OR: [{ attempt: { hash } }, { control: { hash: controlHash(revisionId, entry) } }],
      NOT: { barred: { has: writerId } },
      assignments: { none: { userId: writerId, state: "submitted" } },
    },
    data: { barred: { push: writerId } },
  });
}

async function requireTry(tx: Db, round: Round, place: Place): Promise<void> {
  const budgets = await budgetsLeft(tx, round, place.writerId);
  const { attempts, triesLeft } = await triesAt(tx, round, place, budgets);
  if (attempts.some(({ verdict }) => verdict === "waiting"))
    throw new AppError("conflict", message("errors.stillWaiting"));
  if (budgets.round === 0) throw new AppError("conflict", message("errors.roundTriesSpent"));
  if (budgets.own === 0) throw new AppError("conflict", message("errors.ownTriesSpent"));
  if (triesLeft === 0) throw new AppError("conflict", message("errors.noTriesLeft"));
}

/** A fool is paid for once, and a model's verdict in one mode would give away a fool in the other. */
async function spentInAnotherRound(tx: Db, round: Round, revisionId: string, hash: string): Promise<boolean> {
  const earlier = await tx.attempt.findMany({
    where: { revisionId, hash, roundId: { not: round.id } },
    include: { round: true },
  });
  return earlier.some((attempt) => {
    const verdict = verdictOf(attempt);
    if (verdict === "fooled" || verdict === "waiting") return true;
    return verdict !== "failed" && attempt.round.mode !== round.mode;
  });
}

const sameEntry = (a: Entry, b: Entry): boolean =>
  JSON.stringify([a.text, a.options, a.answer]) === JSON.stringify([b.text, b.options, b.answer]);

/** Stores the text, and so holds a try, before the model is asked. A repeat is this very try, sent again. */
export async function beginAttempt(
  tx: Db,
  { project, roundId }: { project: Project; roundId: string },
  place: Place & { endpointId: string },
  entry: Entry,
): Promise<Attempt | "repeat" | "taken"> {
  const { revisionId, writerId } = place;
  await takePersonsTurn(tx, writerId);
  const { taking, ...admitted } = await admission(tx, { project, userId: writerId });
  const stop = admitted.stop ?? (taking && (await limitStop(tx, taking, "try")));
  await takeRoundTurn(tx, roundId);
  await takeTurn(tx, `attempts:${revisionId}`);
  const round = await tx.round.findUniqueOrThrow({ where: { id: roundId } });
  if (round.closedAt) throw new AppError("conflict", message("errors.roundClosed"));
  // Once its try may go to someone else, an abandoned call's answer must never be stored.
  await tx.attempt.updateMany({
    where: { roundId, modelVerdict: "waiting", askedAt: { lt: abandonedBefore() } },
    data: { modelVerdict: "failed" },
  });

  const key = { roundId, revisionId, hash: entryHash(entry) };
  const same = await tx.attempt.findUnique({ where: { roundId_revisionId_hash: key } });
  if ((same && same.writerId !== writerId) || (await spentInAnotherRound(tx, round, revisionId, key.hash))) {
    await barFromText(tx, place, entry);
    return "taken";
  }
  if (same && same.modelVerdict !== "failed" && same.modelVerdict !== "waiting") {
    return sameEntry(same, entry) ? "repeat" : "taken";
  }
  if (stop) throw new AppError("forbidden", stop.reason);
  await requireTry(tx, round, { revisionId, writerId });
  const now = { ...entry, participantId: taking?.id ?? null, askedAt: new Date() };
  return tx.attempt.upsert({
    where: { roundId_revisionId_hash: key },
    create: { ...key, ...place, ...now },
    update: { ...now, modelVerdict: "waiting" },
  });
}
