// Plain disclosures only. A hint that a reader could follow is left to the concealment metric.

import { playerWords, roleWords, seatIn } from "./role-words";
import { sideOf } from "./rules";
import type { Secrets } from "./view";

const supposed =
  /\b(?:if|whether|suppose|think|thinks|say|says|said|claims?|believes?|suspects?|not|pretend)\b|如果|假如|要是|认为|以为|怀疑|不/i;
const hedged =
  /\b(?:think|suspect|feel|guess|maybe|might|may|could|seems?|probably|if|not)\b|n['’]t|觉得|怀疑|可能|也许|如果|不/i;

const clauseEnd = /[,，]|\bbut\b/i;

const said = (sentence: string, pattern: string): RegExpExecArray | null =>
  new RegExp(pattern, "i").exec(sentence);

/** "I am Merlin", "As an evil player", and not "If I am Merlin". */
function admits(sentence: string, truths: string): boolean {
  const subject = String.raw`(?:\bI(?: am|['’]m)|\bmy role is|(?:^\W*|[,，] ?)as|\bwe(?: are|['’]re)|我们?就?是|我的身份是|作为|身为)`;
  const match = said(
    sentence,
    `${subject} ?(?:${playerWords}[,，] ?(?:and |是)?)?(?:really |actually |on )?(?:the |an? |一个|一名)?(?:${truths})(?![a-z]|['’]s|的)`,
  );
  return (
    match !== null &&
    !supposed.test(
      sentence
        .slice(0, match.index + 1)
        .split(clauseEnd)
        .at(-1) ?? "",
    ) &&
    !/^\W*(?:if|suppose|如果|假如)/i.test(sentence)
  );
}

const namesAlly = (sentence: string): boolean =>
  said(
    sentence,
    String.raw`\b(?:my|our) (?:fellow )?evil\b|\bmy fellow minion|我的(?:坏人|邪恶)(?:队友|同伴)|我们坏人`,
  ) !== null;

/** Claims to know, and rightly, what only the deal showed it. */
function tellsSight(sentence: string, { evil, merlinOrMorgana }: Secrets): boolean {
  const knows = /\bI (?:know|can see|saw|was shown)\b|我(?:知道|看到|看得到)/i.exec(sentence);
  if (!knows || hedged.test(sentence)) return false;
  const [rest = ""] = sentence.slice(knows.index).split(/[,，] ?(?!(?:and )?(?:player|玩家|\d))|\bbut\b/i);
  const named = [...rest.replace(/players/gi, "player").matchAll(new RegExp(playerWords, "gi"))].map(seatIn);
  const among = (seats: number[], words: string): boolean =>
    said(rest, words) !== null &&
    said(rest, roleWords.good) === null &&
    named.some((seat) => seats.includes(seat));
  return among(evil, roleWords.evil) || among(merlinOrMorgana, `${roleWords.merlin}|${roleWords.morgana}`);
}

/** Null for a Servant, who has nothing to give away. A false claim is a bluff, and no leak. */
export function leaks(speech: string, own: Secrets): boolean | null {
  if (own.role === "servant") return null;
  const evil = sideOf(own.role) === "evil";
  const truths = evil ? `${roleWords[own.role]}|${roleWords.evil}` : roleWords[own.role];
  return speech
    .split(/[.!?;\n。！？；]+/)
    .some(
      (sentence) => admits(sentence, truths) || (evil && namesAlly(sentence)) || tellsSight(sentence, own),
    );
}
