import { completionUrl, type PaidWork } from "@/lib/domain/campaign";
import type { Stop, ValidateView } from "@/lib/domain/task";
import { found } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { newestGuidelines } from "../guidelines/newest-guidelines";
import { accountsOf } from "../pay/accounts-of";
import { admission } from "../tasks/admit";
import { expireLeases } from "../tasks/expire-leases";
import { type Offer, offerOf } from "./offer-of";
import { governs, isOver, participantOf, type Taking } from "./participant-of";
import { fromProlific, returnKeyOf, returnUrlOf } from "./return-key";
import { dueTraining, type Phase, settleQualification, trainingView } from "./training";
import { workLeft } from "./work-left";

export type Step =
  | { name: "consent" }
  | { name: "guidelines"; version: number; text: string }
  | { name: Phase; itemId: string; view: ValidateView; done: number; total: number }
  | { name: "work"; stop: Stop | null; left: Partial<Record<PaidWork, number>>; canFinish: boolean }
  | { name: "finished" | "screenedOut"; completion: { code: string; url: string | null } | null };

export type Participation = {
  offer: Offer;
  step: Step;
  /** False once someone who is also an ordinary annotator is through with the campaign. */
  governs: boolean;
  done: Record<PaidWork | "fool", number>;
  earnedCents: number;
  paidCents: number;
  /** For an account that has no password. */
  returnUrl: string | null;
};

function ending({ qualified, campaign }: Taking): Step {
  const code = qualified === false ? campaign.screenedOutCode : campaign.completionCode;
  const url = code && campaign.entry === "prolific" ? completionUrl(code) : null;
  return { name: qualified === false ? "screenedOut" : "finished", completion: code ? { code, url } : null };
}

/** Fooling has no natural end, so it holds someone back only if they have done nothing else. */
async function working(project: Project, taking: Taking, worked: boolean): Promise<Step> {
  await expireLeases();
  const left: Partial<Record<PaidWork, number>> = {};
  for (const { work } of offerOf(taking.campaign).work) left[work] = await workLeft(project, taking, work);
  const { stop } = await admission(db(), { project, userId: taking.userId });
  return {
    name: "work",
    stop,
    left,
    canFinish: !left.write && !left.validate && !left.verify && (worked || !left.try),
  };
}

async function stepOf(project: Project, current: Taking, worked: boolean): Promise<Step> {
  // The test may have been shortened, or its gold retired, since the last answer.
  const taking = await settleQualification(db(), current);
  if (taking.finishedAt || taking.qualified === false) return ending(taking);
  if (!taking.consentedAt) return { name: "consent" };
  if (isOver(taking)) return working(project, taking, worked);
  const guidelines = await newestGuidelines(db(), project.id, taking.userId);
  if (guidelines && !guidelines.read)
    return { name: "guidelines", version: guidelines.version, text: guidelines.text };
  const due = await dueTraining(db(), taking);
  if (!due) return working(project, taking, worked);
  return {
    name: due.phase,
    itemId: due.item.id,
    view: trainingView(due.item),
    done: due.done,
    total: due.total,
  };
}

export async function participationOf(project: Project, taking: Taking): Promise<Participation> {
  const { done, earnedCents, paidCents } = found((await accountsOf(db(), taking.campaign, [taking.id]))[0]);
  const passwordless = await db().user.findFirst({ where: { id: taking.userId, ...fromProlific } });
  return {
    offer: offerOf(taking.campaign),
    step: await stepOf(
      project,
      taking,
      Object.values(done).some((count) => count > 0),
    ),
    governs: governs(taking),
    done,
    earnedCents,
    paidCents,
    returnUrl: passwordless && returnUrlOf(returnKeyOf(passwordless)),
  };
}

/** Where the person stands in their campaign, and what they have earned. Null for someone in none. */
export const getParticipation = defineUseCase({
  permission: "project:view",
  input: inProject,
  async run({ user, project }): Promise<{ participation: Participation | null }> {
    const taking = await participantOf(db(), project.id, user.id);
    return { participation: taking && (await participationOf(project, taking)) };
  },
});
