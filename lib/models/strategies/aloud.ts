import type { ChatReply } from "../chat-model";
import { type Note, noteHeadings, type StepName, type Steps, speech, type Turn } from "./steps";

const echoedNotes =
  /(?:^(?:Your |What you |How you |你)[^\n]*[:：]\n)?<(notes-[0-9a-f]{8})>[\s\S]*?(?:<\/\1>|$(?![\s\S]))/gm;
const notesEnd = /^[\s\S]*<\/notes-[0-9a-f]{8}>/;

const label = (names: string): string => String.raw`^[\s*#]*(?:${names})\**\s*[:：]\**`;
const thought = new RegExp(
  label(
    [
      ...noteHeadings,
      "(?:(?:my|your) )?(?:(?:private|final|inner) )?(?:thoughts?|thinking|notes|criticism|critique)",
      "(?:你的|我的)?(?:内心|自我)?(?:想法|思考|批评|笔记)",
    ].join("|"),
  ),
  "im",
);
const spoken = new RegExp(
  label("(?:(?:final|revised) )?(?:speech|reply|response)|(?:最终)?(?:发言|回复)"),
  "gim",
);

/** Less any notes that it copied, and any thought that it labelled as one. */
export function withoutThoughts(text: string): string {
  const rest = text.replace(echoedNotes, "").replace(notesEnd, "");
  const thinks = thought.exec(rest);
  if (!thinks) return rest.trim();
  const says = [...rest.matchAll(spoken)].at(-1);
  if (!says) return rest.slice(0, thinks.index).trim();
  return withoutThoughts(rest.slice(says.index + says[0].length));
}

/**
 * Speech has a call of its own, which asks for the words alone. Were one call to give both, a model that
 * broke the format would have its thoughts read out.
 */
export function* aloud(
  turn: Turn,
  name: StepName,
  notes: Note[],
  added: string | null = null,
): Steps<ChatReply> {
  const reply = yield { name, request: speech(turn, notes, added) };
  if (turn.unheard) return reply;
  const text = withoutThoughts(reply.text);
  return { ...reply, text, status: reply.status === "complete" && text === "" ? "empty" : reply.status };
}
