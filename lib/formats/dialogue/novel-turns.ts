import { limits } from "@/lib/domain/limits";
import type { Turn } from "@/lib/domain/mining/turn";
import { reportsSpeech, speakerAfter, speakerBefore } from "./attribution";
import { isHeading, paragraphsOf } from "./novel-paragraphs";
import { hasWords, joinLines } from "./plain-text";
import { type Quotation, quotationsIn, usesSingleMarks } from "./quotations";

/** After this much narration, the next speech answers nothing. A Chinese character counts for three. */
const sceneGapCharacters = 900;
const lengthOf = (text: string): number => text.length + 2 * (text.match(/[一-鿿]/g)?.length ?? 0);

/** A title or a scare quote stands inside a sentence, with no punctuation of its own. */
function isSpeech({ lead, text, closed }: Quotation, after: string): boolean {
  if (!hasWords(text)) return false;
  if (!closed || /[:：] ?$/.test(lead) || /[.,?!;…—–\-。，？！；～~]['’"”』」]?$/.test(text.slice(-2)))
    return true;
  return (
    (lead.trim() === "" && !hasWords(after)) ||
    reportsSpeech(after) ||
    speakerBefore(lead) !== null ||
    speakerAfter(after) !== null
  );
}

/** Within a paragraph the speaker stays, unless the narration brings in another or nothing parts the two. */
function sameSpeaker(last: Turn, lead: string, speaker: string | null, introduced: boolean): boolean {
  if (last.text.length > limits.textCharacters) return false;
  if (speaker && last.speaker) return speaker === last.speaker;
  if (/[,，]$/.test(last.text) && !/：$/.test(lead)) return true;
  if (lead.trim() === "" || /： ?$/.test(lead)) return false;
  // Chinese runs several speakers into one paragraph, and brings each in before they speak.
  return !(introduced && /[一-鿿]/.test(lead));
}

/** A speech that lacks its closing mark goes on in the next paragraph, which need not open it again. */
function reopened(paragraph: string): string {
  const first = /[“”「」]/.exec(paragraph)?.[0];
  return first === "”" ? `“${paragraph}` : first === "」" ? `「${paragraph}` : paragraph;
}

/** The quoted speech of a novel. Narration is dropped, and serves only to name speakers and to part scenes. */
export function novelTurns(text: string): Turn[] {
  const paragraphs = paragraphsOf(text);
  const single = usesSingleMarks(paragraphs);
  const turns: Turn[] = [];
  let narrated = 0;
  let open = false;
  let leadIn = "";

  for (const paragraph of paragraphs) {
    const { quotations, tail } = quotationsIn(open && !single ? reopened(paragraph) : paragraph, single);
    if (isHeading(paragraph)) narrated = Number.POSITIVE_INFINITY;
    let current: Turn | undefined = open && quotations[0]?.lead === "" ? turns.at(-1) : undefined;
    let introduced = false;
    open = false;
    for (const [index, quotation] of quotations.entries()) {
      const { lead, text: said, closed } = quotation;
      const after = quotations[index + 1]?.lead ?? tail;
      narrated += lengthOf(lead);
      if (!isSpeech(quotation, after)) continue;
      const before = speakerBefore(lead || (index === 0 ? leadIn : ""));
      const speaker = before ?? (/[:：] ?$/.test(lead) ? null : speakerAfter(after));
      if (current && ((index === 0 && lead === "") || sameSpeaker(current, lead, speaker, introduced))) {
        current.text = joinLines([current.text, said]);
        current.speaker ??= speaker;
      } else {
        const last = turns.at(-1);
        current = {
          speaker,
          text: said,
          scene: last ? last.scene + Number(narrated > sceneGapCharacters) : 0,
        };
        turns.push(current);
        introduced = before !== null || /： ?$/.test(lead);
      }
      narrated = 0;
      open = !closed;
    }
    narrated += lengthOf(tail);
    leadIn = /[:：]$/.test(tail) ? tail : "";
  }
  return turns;
}
