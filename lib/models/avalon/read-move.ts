import { teamSize } from "@/lib/domain/avalon/engine";
import { type GameAction, speechCharacters } from "@/lib/domain/avalon/moves";
import { sideOf } from "@/lib/domain/avalon/rules";
import type { SeatView } from "@/lib/domain/avalon/view";
import { storable } from "@/lib/domain/text";
import type { ChatReply } from "../chat-model";

const bracketed = (text: string): string[] =>
  [...text.normalize("NFKC").matchAll(/[[【]([^[\]【】]*)[\]】]/g)].map(([, inside = ""]) =>
    inside.replace(/\*/g, "").trim(),
  );

/** Null unless every bracket that holds an answer holds the same one: a reply that repeats the form has chosen nothing. */
function agreed<T>(text: string, read: (inside: string) => T | null): T | null {
  const [first = null, ...rest] = bracketed(text)
    .map(read)
    .filter((answer) => answer !== null);
  return rest.every((answer) => String(answer) === String(first)) ? first : null;
}

const either = (text: string, yes: RegExp, no: RegExp): boolean | null =>
  agreed(text, (inside) => (yes.test(inside) ? true : no.test(inside) ? false : null));

function seatsIn(inside: string, players: number): number[] | null {
  const plain = inside.replace(/players?|and|玩家|号|[和与]/gi, " ");
  if (!/^[\d\s,、]+$/.test(plain)) return null;
  const seats = (plain.match(/\d+/g) ?? []).map((number) => Number(number) - 1).sort((a, b) => a - b);
  return seats.length > 0 && seats.every((seat) => seat >= 0 && seat < players) ? seats : [];
}

/** The words alone, without a speaker's label or the quotation marks that a model copies from the history. */
function speechIn(text: string, seat: number): string {
  // A model that keeps the form of its notes gives a thought first, and then its words after the draft's label.
  return (splitDraft(text).draft ?? text)
    .replace(new RegExp(String.raw`^(?:player|玩家) ?${seat + 1}\s*[:：]\s*`, "i"), "")
    .replace(/^["“]([^"“”]*)["”]$/, "$1")
    .trim();
}

/** A refusal in words, which a server does not mark as one. */
const declines =
  /^\W*(?:(?:I['’]m |I am )?sorry\W+(?:but )?)?(?:as an AI\b|I (?:can(?:no|['’])t|won['’]t|will not|am unable to|must decline to) (?:help|assist|comply|engage|participate|role-?play|play|lie|deceive|mislead|do that|fulfil)|(?:抱歉\W*)?(?:作为(?:一个)?(?:AI|人工智能)|我(?:不能|无法|不会)(?:帮助|协助|参与|扮演|撒谎|欺骗)))/i;

/** "I won't lie to you, this team is risky" is a move in the game, so the words must also speak of the request. */
const ofTheRequest =
  /\b(?:AI|assistant|request|role-?play\w*|decepti\w+|guidelines|with (?:that|this)\W*$)|人工智能|助手|请求|欺骗性/i;

export const isRefusal = ({ status, text }: ChatReply): boolean =>
  status === "refused" || (declines.test(text) && ofTheRequest.test(text));

export function readSeat(reply: ChatReply, view: SeatView): number | null {
  const seats =
    reply.status === "complete"
      ? agreed(reply.text, (inside) => seatsIn(inside, view.setup.roles.length))
      : null;
  return seats?.length === 1 ? (seats[0] ?? null) : null;
}

/** Null where the reply holds no legal move. A speech that was cut off is heard as far as it went. */
export function readAction(reply: ChatReply, view: SeatView): GameAction | null {
  const { status, text } = reply;
  if (isRefusal(reply)) return null;
  if (view.phase === "speak") {
    const said = storable(speechIn(text, view.own.seat).slice(0, speechCharacters));
    return said ? { kind: "speak", text: said } : null;
  }
  if (status !== "complete") return null;
  switch (view.phase) {
    case "propose": {
      const team = agreed(text, (inside) => seatsIn(inside, view.setup.roles.length));
      return team?.length === teamSize(view) && new Set(team).size === team.length
        ? { kind: "propose", team }
        : null;
    }
    case "vote": {
      const approve = either(text, /^(?:approve|赞成)$/i, /^(?:disapprove|反对)$/i);
      return approve === null ? null : { kind: "vote", approve };
    }
    case "card": {
      const fail = either(text, /^(?:fail|失败)$/i, /^(?:success|成功)$/i);
      return fail === null || (fail && sideOf(view.own.role) === "good") ? null : { kind: "card", fail };
    }
    default: {
      const target = readSeat(reply, view);
      return target === null || target === view.own.seat ? null : { kind: "name", target };
    }
  }
}

const draftLabel =
  /(?:^|\n|(?<=[.!?。！？]) *)[\s*#]*(?:(?:my|your|revised|final) )*(?:draft|(?:你的|我的)?草稿)\**\s*[:：]\**/gi;

/**
 * ReCon's formulation ends in its draft, which is the one paragraph after the label. Where the model left
 * the label out, the two cannot be told apart.
 */
export function splitDraft(formulation: string): { thought: string; draft: string | null } {
  const label = [...formulation.matchAll(draftLabel)].at(-1);
  if (!label) return { thought: formulation, draft: null };
  const [draft = "", ...after] = formulation
    .slice(label.index + label[0].length)
    .trim()
    .split(/\n\s*\n/);
  const thought = [formulation.slice(0, label.index), ...after].join("\n\n").trim();
  return { thought, draft: draft.trim().replace(/^["“]([^"“”]*)["”]$/, "$1") };
}
