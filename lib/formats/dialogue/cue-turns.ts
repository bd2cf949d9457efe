import type { Spoken, Turn } from "@/lib/domain/mining/turn";
import type { Cue } from "./cue";
import { hasWords, joinLines, labelled, tidy } from "./plain-text";

/** `marked` is for speech that a dash or a label sets off from what came before. */
type Part = Spoken & { marked: boolean };

const sceneGapSeconds = 15;
const sentenceGapSeconds = 3;
const longestSentence = 600;

const dash = /^(?:[-‐–—－](?!\d{1,3}\b[^,.?!])|>>)[-–—>]? ?/;
/** Sounds and songs, as subtitles for the hard of hearing give them. One may run over a line break. */
const sounds =
  /\[[^[\]]{0,200}\]|【[^【】]{0,200}】|\((?!\d)[^()]{0,200}\)|（(?![\d０-９])[^（）]{0,200}）|[♪♫][^♪♫]{0,300}[♪♫]?/g;

/** A colon also comes in speech ("Listen: …"), so a label is in capitals, or is one that the file uses again. */
function speakerLabels(cues: Cue[]): (name: string) => boolean {
  const uses = new Map<string, number>();
  for (const { text } of cues.flatMap(({ lines }) => lines)) {
    const name = labelled(text.replace(dash, ""))?.speaker;
    if (name) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const isName = /^(?:\p{Lu}\S*(?: [\p{Lu}\d]\S*)*|[^\P{Script=Han}说說道是问問]+)$/u;
  const isTranscript =
    [...uses.values()].reduce((sum, count) => sum + count, 0) * 2 >= cues.length && uses.size > 1;
  return (name) =>
    /^\p{Lu}\P{Ll}*$/u.test(name) || (isName.test(name) && (isTranscript || (uses.get(name) ?? 0) > 1));
}

function partsOf({ lines }: Cue, isLabel: (name: string) => boolean): Part[] {
  const parts: Part[] = [];
  const texts = lines
    .map(({ text }) => text)
    .join("\n")
    .replace(sounds, (sound) => (sound.includes("@") ? sound : sound.replace(/[^\n]/g, "")))
    .split("\n");
  for (const [index, { voice }] of lines.entries()) {
    const line = tidy(texts[index] ?? "");
    if (voice) parts.push({ speaker: voice, text: "", marked: false });
    // Two speakers may share a line as well as a cue.
    const second = dash.test(line)
      ? /(?<=[.?!…"”]) (?=[-–—] ?\D)|(?<=[\p{Script=Han}。？！]) ?(?=[-－]\D)/u
      : /(?<=[.?!]) (?=- \p{Lu})/u;
    for (const piece of line.split(second)) {
      const bare = piece.replace(dash, "");
      const label = labelled(bare);
      const { speaker, text } = label && isLabel(label.speaker) ? label : { speaker: null, text: bare };
      const marked = bare !== piece || speaker !== null;
      const open = parts.at(-1);
      if (open && (!marked || (open.text === "" && !speaker))) open.text = joinLines([open.text, text]);
      else parts.push({ speaker, text, marked });
    }
  }
  return parts.filter(({ text }) => hasWords(text));
}

function runsOn(before: string, after: string, punctuated: boolean): boolean {
  const trails = /(\.\.\.|…)$/.test(before);
  if (trails && /^(\.\.\.|…)/.test(after)) return true;
  if (/[,，、]$/.test(before)) return true;
  if (!punctuated || (!trails && /[.?!。？！]["”’')）]?$/.test(before))) return false;
  return /^\p{Ll}/u.test(after) || (/\p{Ll}$/u.test(before) && /^(I\b|\d)/.test(after));
}

/** A cue is a turn, unless it holds two speakers or finishes the sentence of the cue before. */
export function cueTurns(cues: Cue[]): Turn[] {
  const isLabel = speakerLabels(cues);
  // Where nothing ends with a stop, the lack of one says nothing.
  const punctuated = cues.some(({ lines }) => lines.some(({ text }) => /[.?!]$/.test(text)));
  const turns: Turn[] = [];
  let lastEnd = 0;
  for (const cue of cues) {
    for (const [index, { speaker, text, marked }] of partsOf(cue, isLabel).entries()) {
      const last = turns.at(-1);
      const gap = cue.start - lastEnd;
      const mayContinue =
        last && index === 0 && gap <= sentenceGapSeconds && last.text.length < longestSentence;
      const sameVoice = speaker === null ? !marked : speaker === last?.speaker;
      if (mayContinue && sameVoice && runsOn(last.text, text, punctuated)) {
        const resumed = text.replace(/^(\.\.\.|…+) ?/, "");
        last.text = joinLines([
          resumed === text ? last.text : last.text.replace(/ ?(\.\.\.|…+)$/, ""),
          resumed,
        ]);
      } else turns.push({ speaker, text, scene: last ? last.scene + Number(gap > sceneGapSeconds) : 0 });
      lastEnd = cue.end;
    }
  }
  return turns;
}
