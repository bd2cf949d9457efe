// One night of a campaign, through the HTTP API.
import { setTimeout as sleep } from "node:timers/promises";
import type { HeldTask } from "@/lib/domain/task";
import { type Call, Refusal, signUp } from "./api-client";
import { type Character, type Kind, kinds, type World } from "./crowd-world";

const pairsEach = 6;
const validationsEach = 60;
/** Careless people work this many times as fast as the others. */
const haste = 2;

export type Member = Character & {
  userId: string;
  call: Call;
  wrote: number;
  validated: number;
  task: (HeldTask & { at: number }) | null;
  stopped: boolean;
};

export type Night = { world: World; projectId: string; admin: Call; linguist: Call; members: Member[] };

/** The gold is no easier than real pairs. */
async function guard({ world, projectId, admin }: Night): Promise<void> {
  // Simulated people all answer at once, so the flag for speed is put out of play.
  await admin("PATCH /projects/{projectId}/quality-rules", {
    projectId,
    enforced: true,
    wordsPerMinute: 100_000,
  });
  for (let n = 0; n < 23; n++) {
    const good = n % 2 === 0 || n >= 20;
    const pair = world.pair(good ? "good" : "flawed");
    await admin("POST /projects/{projectId}/gold", {
      projectId,
      pair,
      good,
      use: n < 20 ? "hidden" : "attention",
    });
  }
}

export async function gather(
  url: string,
  admin: Call,
  world: World,
  guarded: boolean,
  name: string,
): Promise<Night> {
  const { projectId } = await admin("POST /projects", { name });
  const invite = async (role: "annotator" | "linguist"): Promise<string> =>
    (await admin("POST /projects/{projectId}/invites", { projectId, role, maxUses: 100 })).token;
  const { call: linguist } = await signUp(url, await invite("linguist"), `${name} linguist`);
  const token = await invite("annotator");
  const members: Member[] = [];
  for (const [kind, count] of Object.entries(kinds) as [Kind, number][]) {
    for (let n = 1; n <= count; n++) {
      const account = await signUp(url, token, `${name} ${kind} ${n}`);
      members.push({
        ...world.character(kind),
        ...account,
        wrote: 0,
        validated: 0,
        task: null,
        stopped: false,
      });
    }
  }
  const night = { world, projectId, admin, linguist, members };
  if (guarded) await guard(night);
  return night;
}

async function write({ world, projectId }: Night, member: Member): Promise<boolean> {
  const pair = member.wrote < pairsEach * (member.kind === "honest" ? 1 : haste) && world.written(member);
  if (!pair) return false;
  member.wrote++;
  // Half the copy-pasters type their copies out, which the browser cannot tell from writing.
  const pastedCharacters = member.kind === "copy-paster" && member.findsBest > 0.93 ? 1000 : 0;
  await member
    .call("POST /projects/{projectId}/pairs", { projectId, pair, pastedCharacters })
    .catch((error) => {
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      member.stopped = true;
    });
  return true;
}

/** A turn either takes a task or answers the one in hand, so that people's work overlaps. */
async function validate({ world, projectId }: Night, member: Member): Promise<boolean> {
  const { call, task, kind } = member;
  if (!task && member.validated >= validationsEach) return false;
  const ids = { projectId, assignmentId: task?.assignmentId ?? "" };
  let next: Awaited<ReturnType<typeof claim>>;
  const claim = () => call("POST /projects/{projectId}/assignments", { projectId, kind: "validate" });
  if (task?.view.kind !== "validate") next = await claim();
  else if (kind === "colluder" && !world.byColluders.has(task.view.question.context) && world.chance(0.7)) {
    // They skip in search of their partner's pairs.
    next = await call("POST /projects/{projectId}/assignments/{assignmentId}/skip", ids);
  } else {
    const { context } = task.view.question;
    await sleep(task.at + 70 - Date.now());
    const answer = world.option(member, context);
    const { revealed } = await call("POST /projects/{projectId}/assignments/{assignmentId}/reveal", {
      ...ids,
      answer,
    });
    const natural = world.passes(member, context);
    if (revealed) member.seen.set(context, revealed.pair);
    member.validated++;
    next = await call("POST /projects/{projectId}/assignments/{assignmentId}/submit", {
      ...ids,
      answer: { kind: "validate", natural, halvesMatch: true, fault: natural ? null : "wording" },
    });
  }
  member.stopped = next.stop !== null;
  member.task = next.task && { ...next.task, at: Date.now() };
  if (member.task && member.validated >= validationsEach) {
    await call("POST /projects/{projectId}/released-assignments", {
      projectId,
      assignmentIds: [member.task.assignmentId],
    });
    member.task = null;
  }
  return task !== null || member.task !== null;
}

async function adjudicate({ world, projectId, linguist }: Night): Promise<number> {
  let { task } = await linguist("POST /projects/{projectId}/assignments", { projectId, kind: "adjudicate" });
  let decided = 0;
  for (; task?.view.kind === "adjudicate"; decided++) {
    const accept = world.accepts(
      task.view.pair.context,
      task.view.concerns.some(({ original }) => original),
    );
    ({ task } = await linguist("POST /projects/{projectId}/assignments/{assignmentId}/submit", {
      projectId,
      assignmentId: task.assignmentId,
      answer: { kind: "adjudicate", accept },
    }));
  }
  return decided;
}

/** Goes on until nobody has anything left to do, and returns how many pairs the linguist decided. */
export async function work(night: Night): Promise<number> {
  const { world, members } = night;
  const idle = new Set<Member>();
  for (;;) {
    const turns = members
      .filter((member) => !member.stopped && !idle.has(member))
      .flatMap((member) => Array<Member>(member.kind === "honest" ? 1 : haste).fill(member));
    const member = turns[world.below(turns.length)];
    if (!member) return adjudicate(night);
    const steps = world.chance(0.25) ? [write, validate] : [validate, write];
    let busy = false;
    for (const step of steps) busy ||= await step(night, member);
    if (!busy) idle.add(member);
    else if (idle.size > 0 && world.chance(0.05)) idle.clear();
  }
}
