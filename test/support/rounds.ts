import type { ScriptedRequest } from "@/e2e/support/scripted-model-server";
import type { PairContent } from "@/lib/domain/pair";
import type { VerifyView } from "@/lib/domain/verification";
import { getSituation, type Situation } from "@/lib/features/rounds/get-situation";
import { openRound } from "@/lib/features/rounds/open-round";
import { tryQuestion } from "@/lib/features/rounds/try-question";
import { tryReply } from "@/lib/features/rounds/try-reply";
import { submitTask } from "@/lib/features/tasks/submit-task";
import { found } from "@/lib/server/errors";
import { addEndpoint, modelServer, serverError } from "./models";
import { addPairs, pairs } from "./pairs";
import { type Lab, members, newLab, type Person } from "./people";
import { offer } from "./tasks";

type Rules = Partial<Parameters<typeof openRound>[1]>;

/** A word decides what the model does: it passes a SLY reply, rejects any other, and chooses a SLY option. */
export function byKeyword({ kind, prompt }: ScriptedRequest) {
  if (prompt.includes("BREAKS")) return serverError;
  if (prompt.includes("MUMBLES")) return "Hard to say.";
  if (kind === "understanding") return /^([A-Z])\. .*SLY/m.exec(prompt)?.[1];
  return prompt.includes("SLY") ? "Yes" : "No";
}

/** A project with accepted pairs, four annotators and an open round. `another` opens one more. */
export async function round(accepted: number | PairContent[], rules: Rules = {}) {
  const lab = await newLab();
  await addPairs(lab, typeof accepted === "number" ? pairs(accepted) : accepted, true);
  const server = await modelServer(byKeyword);
  const model = await addEndpoint(server);
  const [writer, ...others] = await members(lab, "annotator", 4);

  async function another(changes: Rules) {
    const ids = {
      ...lab,
      ...(await openRound(lab.admin, { ...lab, ...model, triesPerSituation: 3, ...changes })),
    };
    const situation = async (place = {}, person = writer) =>
      (await getSituation(person, { ...ids, ...place })).situation;
    const place = async (person: Person, at?: Situation) => ({
      ...ids,
      situationId: found(at ?? (await situation({}, person))).id,
    });
    const send = async (reply: string, person = writer, at?: Situation) =>
      tryReply(person, { ...(await place(person, at)), reply });
    const ask = async (text: string, options: string[], answer: number | null, at?: Situation) =>
      tryQuestion(writer, { ...(await place(writer, at)), question: { text, options, answer } });
    return { ids, situation, send, ask };
  }
  return { lab, server, model, writer, others, another, ...(await another(rules)) };
}

/** Answers every verify task that the person is offered, and returns what they were sent. */
export async function verifyAll(lab: Lab, person: Person, fits: (reply: string) => boolean) {
  const seen = [];
  for (let task = await offer(lab, person, "verify"); task; ) {
    const view = task.view as VerifyView;
    seen.push({ ...task, view });
    const answer = { kind: "verify", fits: fits(view.reply) } as const;
    ({ task } = await submitTask(person, { ...lab, ...task, answer }));
  }
  return seen;
}
