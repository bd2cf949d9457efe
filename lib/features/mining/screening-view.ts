import type { Message } from "@/lib/messages/message";
import type { RunStatus } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { JobProblem } from "../jobs/hold-job";

export type ScreeningView = {
  id: string;
  model: string;
  status: RunStatus;
  calls: number;
  done: number;
  failed: number;
  hidden: number;
  unreadable: number;
  tokens: number | null;
  callsPerSecond: number;
  /** Why it paused, or else why a call failed. */
  problem: Message | null;
};

const rateOverMs = 60_000;

export async function newestScreening(projectId: string): Promise<ScreeningView | null> {
  const screening = await db().screening.findFirst({
    where: { projectId },
    include: { endpoint: { select: { name: true } }, calls: { omit: { text: true } } },
    orderBy: { createdAt: "desc" },
  });
  if (!screening) return null;
  const { id, status, calls } = screening;
  const done = calls.filter((call) => call.status !== "pending");
  const failed = done.filter((call) => call.status === "failed");
  const since = Math.max(screening.createdAt.getTime(), Date.now() - rateOverMs);
  const lately = done.filter(({ finishedAt }) => Number(finishedAt) >= since);
  const tokens = calls.flatMap((call) => call.tokens ?? []);
  const paused = status === "paused" ? (screening.problem as JobProblem | null) : null;
  return {
    id,
    model: screening.endpoint.name,
    status,
    calls: calls.length,
    done: done.length,
    failed: failed.length,
    hidden: done.filter(({ hidden }) => hidden).length,
    unreadable: done.filter(({ hidden }) => hidden === null).length - failed.length,
    tokens: tokens.length > 0 ? tokens.reduce((sum, count) => sum + count) : null,
    callsPerSecond: (1000 * lately.length) / Math.max(1000, Date.now() - since),
    problem: paused?.message ?? (failed[0]?.problem as Message | undefined) ?? null,
  };
}
