import type { PaidWork } from "@/lib/domain/campaign";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { admission } from "../tasks/admit";
import { surveyTasks } from "../tasks/survey-tasks";
import { taskProgress } from "../tasks/task-progress";
import { unfilledBrief, wantedOf } from "./briefs";
import { limitNow, roomUnderCap } from "./campaign-stop";
import type { Taking } from "./participant-of";

/** How many pieces of this work the person could still do now. */
export async function workLeft(project: Project, taking: Taking, work: PaidWork): Promise<number> {
  const member = { project, userId: taking.userId };
  if ((await admission(db(), member)).stop) return 0;
  if (work === "validate" || work === "verify") {
    const limit = (await limitNow(taking, work)) ? 0 : await roomUnderCap(db(), taking, work);
    const worker = { ...member, kind: work, languages: taking.languages };
    // Whether they may finish rests on this, so no task is overlooked.
    const survey = await surveyTasks(db(), worker, {
      countedUpTo: taking.campaign[`${work}Cap`],
      lookedAt: null,
    });
    const { done, waiting, skipped } = taskProgress(worker, survey, limit);
    // Someone who skips everything has not finished.
    return done === 0 && waiting === 0 ? Math.min(skipped, limit) : waiting;
  }
  const brief = work === "write" ? await unfilledBrief(db(), taking) : null;
  const inHand = Number(brief !== null && brief.expiresAt > new Date());
  const wanted =
    work === "write"
      ? (await wantedOf(db(), taking)).length
      : await db().round.count({ where: { projectId: project.id, closedAt: null } });
  return (
    inHand + (wanted === 0 || (await limitNow(taking, work)) ? 0 : await roomUnderCap(db(), taking, work))
  );
}
