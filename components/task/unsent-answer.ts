// An answer whose task has left the screen stays in the browser's storage until the server has it.
import { type NextTask, type SentAnswer, type TaskKind, taskKinds } from "@/lib/domain/task";
import { ApiFailure, api } from "../api/api";
import { dropDraft, readDraft, writeDraft } from "../form/use-draft";

/** `draft` is the form as it was, for an undo to bring back. */
export type Answered = { assignmentId: string; answer: SentAnswer; milliseconds: number; draft: unknown };

/** A reload looks like leaving, and must find its tasks still held. */
const graceSeconds = 30;

/** A request that outlives its page may have 64 KB, and a character takes up to three bytes. */
const keepaliveCharacters = 20_000;

export const unsentKeyOf = (projectId: string, userId: string, kind: TaskKind): string =>
  `unsent:${projectId}:${userId}:${kind}`;

export function sendAnswer(projectId: string, { draft: _, ...answered }: Answered): Promise<NextTask> {
  return api(
    "POST /projects/{projectId}/assignments/{assignmentId}/submit",
    { projectId, ahead: true, ...answered },
    { keepalive: JSON.stringify(answered).length < keepaliveCharacters },
  );
}

/** Sending it again would be no use. Its task is still held, and comes again with the form as it was. */
export const isRefusedForGood = (error: unknown): boolean =>
  error instanceof ApiFailure && ["invalid", "conflict", "notFound"].includes(error.error.code);

export function handBack(projectId: string, held: NextTask | null): void {
  const assignmentIds = [held?.task, held?.ahead].flatMap((task) => task?.assignmentId ?? []);
  if (assignmentIds.length === 0) return;
  const input = { projectId, assignmentIds, afterSeconds: graceSeconds };
  // If this is lost, the leases run out by themselves.
  api("POST /projects/{projectId}/released-assignments", input, { keepalive: true }).catch(() => undefined);
}

/** For a page with no task on it, since a campaign that has stopped leads to none. Returns whether it had any. */
export async function sendLeftBehind(projectId: string, userId: string): Promise<boolean> {
  const left = taskKinds.flatMap((kind) => {
    const key = unsentKeyOf(projectId, userId, kind);
    const answered = readDraft<Answered>(key);
    return answered ? { key, answered } : [];
  });
  for (const { key, answered } of left) {
    try {
      handBack(projectId, await sendAnswer(projectId, answered));
    } catch (error) {
      if (!isRefusedForGood(error)) throw error;
      writeDraft(answered.assignmentId, answered.draft);
    }
    // Another tab may have put a later answer there meanwhile.
    if (readDraft<Answered>(key)?.assignmentId === answered.assignmentId) dropDraft(key);
  }
  return left.length > 0;
}
