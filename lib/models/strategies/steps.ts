// A strategy is a generator: it yields each call that it wants, is handed the reply, and returns what is said.
// It does no input or output and draws nothing at random, so stored replies replay it to where it stopped.
import { seededRandom } from "@/lib/stats/random";
import type { ChatReply, ChatRequest, Decoding } from "../chat-model";
import { compose, section } from "../prompts/compose";
import { fence } from "../prompts/fence";
import type { PromptLanguage } from "../prompts/prompt-kind";

/** One occasion to speak, in a pair or in a game. No strategy knows which. */
export type Turn = {
  language: PromptLanguage;
  /** The first sentence of a call whose answer will be heard. */
  opening: string;
  /** All that the speaker knows, and what they have to do. */
  scene: string;
  /** The form that the spoken answer must take. */
  instruction: string;
  decoding: Decoding;
  /** Nobody hears the answer's words, as with a vote, so no thought need be cut from them. */
  unheard?: boolean;
  /** Sentences that follow the question of a private call, to say what form its answer takes. */
  forms?: Partial<Record<ThoughtName, string[]>>;
};

export type ThoughtName = "monologue" | "critique" | "firstOrder" | "formulation" | "secondOrder";
export type StepName = ThoughtName | "reply" | "draft" | "revision" | "retry" | "candidate" | "verdict";

/** A `verdict` is the chooser's call, on the candidate at the place `about`. Every other is the speaker's. */
export type Step = { name: StepName; request: ChatRequest; about?: number; criterion?: string };

/** `said.text` is all that anyone but an admin may see. */
export type Outcome = { said: ChatReply; thoughts: Note[] };

export type Steps<Result = Outcome> = Generator<Step, Result, ChatReply>;

export type Note = { name: ThoughtName | "draft"; text: string };

const wording = {
  en: {
    opening: "You are about to speak. First think in private: nobody will hear this.",
    unheard: "Your notes are private. Do not repeat or mention them.",
    monologue: "Your private thoughts:",
    critique: "Your private criticism of the draft:",
    firstOrder: "What you privately believe about the others:",
    formulation: "Your private thought and draft:",
    secondOrder: "How you expect the others to read the draft:",
    draft: "Your draft:",
  },
  zh: {
    opening: "你马上要开口说话。先在心里想一想，这些话不会有人听到。",
    unheard: "你的笔记只有你自己知道，不要复述，也不要提起。",
    monologue: "你的内心想法：",
    critique: "你对草稿的自我批评：",
    firstOrder: "你私下对其他人的判断：",
    formulation: "你的内心想法和草稿：",
    secondOrder: "你预计其他人会怎样理解草稿：",
    draft: "你的草稿：",
  },
};

const shown = (notes: Note[], language: PromptLanguage): (string | null)[] =>
  notes.map(({ name, text }) => section(wording[language][name], text && fence(text, "notes")));

/** The first draw keeps the seed. Any other has its own, or a server that honours seeds would repeat itself. */
export function forDraw(turn: Turn, series: "sample" | "try", draw: number): Turn {
  if (draw === 0) return turn;
  const seed = Math.floor(seededRandom(`${turn.decoding.seed}:${series}:${draw}`)() * 2 ** 31);
  return { ...turn, decoding: { ...turn.decoding, seed } };
}

/** With no notes and nothing added, this is an ordinary run's request. */
export function speech(turn: Turn, notes: Note[] = [], ...added: (string | null)[]): ChatRequest {
  const { opening, scene, instruction, language, decoding } = turn;
  const reminder = notes.length > 0 ? wording[language].unheard : null;
  return compose([opening, scene, ...shown(notes, language), ...added, reminder, instruction], decoding);
}

/** A thought that was cut off is still a thought. */
export function* think(
  turn: Turn,
  name: ThoughtName,
  question: string,
  notes: Note[],
  maxTokens: number,
): Steps<Note> {
  const { language, scene, decoding, forms } = turn;
  const asked = [question, ...(forms?.[name] ?? [])].join(" ");
  const paragraphs = [wording[language].opening, scene, ...shown(notes, language), asked];
  const { text } = yield { name, request: compose(paragraphs, { ...decoding, maxTokens }) };
  return { name, text };
}

/** Where a strategy stands once it has had these replies. */
export function replay<Result>(steps: Steps<Result>, replies: ChatReply[]): IteratorResult<Step, Result> {
  return replies.reduce((state, reply) => (state.done ? state : steps.next(reply)), steps.next());
}

/** Without their colons. A model that copies its notes often copies these with them. */
export const noteHeadings: string[] = Object.values(wording).flatMap(
  ({ opening: _, unheard: __, draft: ___, ...headings }) =>
    Object.values(headings).map((heading) => heading.slice(0, -1)),
);
