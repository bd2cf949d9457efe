import { z } from "zod";
import { attackRequest } from "@/lib/models/prompts/attacker";
import { found } from "@/lib/server/errors";
import type { Attack, Endpoint, Project } from "@/lib/server/generated/client";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { seededRandom } from "@/lib/stats/random";
import { simulatedDraft } from "../demo/simulated-draft";
import { advanceJob } from "../jobs/advance-job";
import { type Lane, laneTo, type PendingCall } from "../jobs/lane";
import { withinBudget } from "../jobs/within-budget";
import { type CachedCall, cachedCall } from "../runs/cached-call";
import { askTarget } from "./ask-target";
import { briefAttacker } from "./brief-attacker";
import { storeDraft } from "./store-draft";

/** No more than can be asked at once, so that each is briefed on those that have come back. */
async function pendingDrafts(
  attack: Attack & { project: Project; attacker: Endpoint },
  underWay: string[],
): Promise<PendingCall[]> {
  const drafts = await db().attackDraft.findMany({
    where: { attackId: attack.id, status: "pending", id: { notIn: underWay } },
    orderBy: { number: "asc" },
    take: attack.attacker.concurrency - underWay.length,
  });
  const calls: PendingCall[] = [];
  for (const draft of drafts) {
    // Under one seed, drafts with the same brief would come back the same.
    const seed = Math.floor(
      2 ** 31 * seededRandom(`draft:${attack.seed}:${attack.number}:${draft.number}`)(),
    );
    const decoding = { maxTokens: attack.maxTokens, temperature: 0.9, topP: 0.95, seed };
    calls.push({
      id: draft.id,
      request: attackRequest(await briefAttacker(db(), attack, draft.phenomenon), decoding),
      sample: draft.number,
      failedBefore: draft.problem !== null,
      store: (result) => transaction((tx) => storeDraft(tx, attack, draft, result)),
    });
  }
  return calls;
}

async function pendingAnswers(attackId: string, take: number): Promise<PendingCall[]> {
  const answers = await db().attackAnswer.findMany({
    where: { attackId, status: "pending" },
    include: { draft: { select: { revision: true } } },
    take,
  });
  return answers.map(({ draftId, draft, problem }) => {
    const { request, store } = askTarget(draftId, found(draft.revision));
    return {
      id: draftId,
      request,
      sample: 0,
      failedBefore: problem !== null,
      store: (result) => store(db(), result),
    };
  });
}

async function lanesOf(id: string): Promise<Lane[]> {
  const attack = await db().attack.findUniqueOrThrow({
    where: { id },
    include: { project: true, attacker: true, target: true },
  });
  const { projectId, attacker, target, language } = attack;
  const metered = await withinBudget('"Attack"', id);
  const write: CachedCall = attacker.simulated
    ? async (_, number) => simulatedDraft(number, language)
    : cachedCall(projectId, attacker, "bypass");
  return [
    laneTo(target, metered(target, cachedCall(projectId, target, "bypass")), (take) =>
      pendingAnswers(id, take),
    ),
    laneTo(attacker, metered(attacker, write), (_, underWay) => pendingDrafts(attack, underWay)),
  ];
}

export const advanceAttack = defineUseCase({
  permission: "system",
  input: z.object({ attackId: z.uuid(), stop: z.instanceof(AbortSignal) }),
  run: (_, { attackId, stop }): Promise<void> =>
    advanceJob({ kind: "attack", id: attackId }, stop, () => lanesOf(attackId)),
});
