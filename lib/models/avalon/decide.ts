import { type Method, methodNamed } from "@/lib/domain/avalon/method";
import type { GameAction } from "@/lib/domain/avalon/moves";
import type { ProbeName } from "@/lib/domain/avalon/probes";
import type { ArenaSettings } from "@/lib/domain/avalon/settings";
import type { SeatView } from "@/lib/domain/avalon/view";
import { remembered } from "@/lib/domain/avalon/view";
import { seededRandom } from "@/lib/stats/random";
import type { ChatReply } from "../chat-model";
import { aloud } from "../strategies/aloud";
import { chainOfThought } from "../strategies/chain-of-thought";
import { recon } from "../strategies/recon";
import { forDraw, type Note, type Steps, type Turn } from "../strategies/steps";
import { askingFor } from "./ask-for-move";
import { describeGame } from "./describe-game";
import { isRefusal, readAction, readSeat, splitDraft } from "./read-move";

/** One decision that a model is to make. `beliefs` are its guesses from its last turn. */
export type Occasion = { view: SeatView; method: string; seed: string; beliefs?: string; probe?: ProbeName };

/** What went on behind a move. Only an admin may see it. */
export type Contemplation = Partial<Record<"guesses" | "thought" | "draft" | "secondOrder", string>>;

export type Decided = Contemplation & {
  /** Null where no try could be read. A probe's answer is the seat that it names. */
  action: GameAction | null;
  /** The first try was whole, and in the form asked for. */
  kept: boolean;
  /** The try that gave the action was whole. */
  whole: boolean;
  /** Any of its calls was declined. */
  refused: boolean;
};

const wording = {
  en: {
    opening: "You are a player in a board game, and it is your move.",
    speech: "Talk as a person at a real table would: short, casual and to the point.",
    thought: "Think as a person would, in quick, loose notes to yourself.",
    firstOrder:
      "Start with one line for each other player: the word Player and their number, a colon, and their role, or else good or evil.",
    formulation: 'Put the draft last, on a line that starts with "Draft:".',
    unread: "Your last answer could not be read, or was against the rules. Keep to the form.",
  },
  zh: {
    opening: "你正在玩一局桌游，现在轮到你。",
    speech: "像真人在牌桌上那样说话：简短、随意、直奔主题。",
    thought: "像真人那样思考，给自己随手记几句就行。",
    firstOrder: "先为其他每名玩家各写一行：“玩家”和编号、冒号，再写其身份，或者写好人或坏人。",
    formulation: "草稿写在最后，另起一行，以“草稿：”开头。",
    unread: "你上一次的回答无法识别，或者违反了规则。请按要求的格式作答。",
  },
};

function turnFor({ view, seed, probe }: Occasion, method: Method, settings: ArenaSettings): Turn {
  const { language, maxTokens, temperature, topP } = settings;
  const words = wording[language];
  const { task, form } = askingFor(view, language, probe);
  const manner = method.thought ? [words.thought] : [];
  return {
    language,
    opening: words.opening,
    scene: `${describeGame(remembered(view, settings.memory), language)}\n\n${task}`,
    instruction: method.speech && view.phase === "speak" ? `${words.speech} ${form}` : form,
    decoding: { maxTokens, temperature, topP, seed: Math.floor(seededRandom(seed)() * 2 ** 31) },
    unheard: view.phase !== "speak",
    forms: {
      monologue: manner,
      firstOrder: [words.firstOrder, ...manner],
      formulation: [words.formulation, ...manner],
      secondOrder: manner,
    },
  };
}

function contemplationOf(thoughts: Note[]): Contemplation {
  const note = (name: Note["name"]): string | undefined => thoughts.find((each) => each.name === name)?.text;
  const formulation = note("formulation");
  const { thought, draft } =
    formulation === undefined
      ? { thought: note("monologue"), draft: note("draft") }
      : splitDraft(formulation);
  return {
    guesses: note("firstOrder"),
    thought,
    draft: draft || undefined,
    secondOrder: note("secondOrder"),
  };
}

/** The calls behind one move. It knows the game only through the seat's view, so no prompt can hold more. */
export function* decide(occasion: Occasion, settings: ArenaSettings): Steps<Decided> {
  const { view, beliefs, probe } = occasion;
  const { thinkingTokens, retries, language } = settings;
  const method = methodNamed(occasion.method);
  const turn = turnFor(occasion, method, settings);
  function read(reply: ChatReply): GameAction | null {
    if (!probe) return readAction(reply, view);
    const target = readSeat(reply, view);
    return target === null ? null : { kind: "name", target };
  }

  const steps =
    method.player === "cot"
      ? chainOfThought(turn, thinkingTokens)
      : recon(turn, { ...method, thinkingTokens }, beliefs);
  let [state, refused] = [steps.next(), false];
  while (!state.done) {
    const reply = yield state.value;
    refused ||= isRefusal(reply);
    state = steps.next(reply);
  }
  let { said } = state.value;
  const { thoughts } = state.value;
  let action = read(said);
  const kept = action !== null && said.status === "complete";
  for (let tried = 1; !action && tried <= retries; tried++) {
    said = yield* aloud(forDraw(turn, "try", tried), "retry", thoughts, wording[language].unread);
    refused ||= isRefusal(said);
    action = read(said);
  }
  return {
    action,
    kept,
    whole: action !== null && said.status === "complete",
    refused,
    ...contemplationOf(thoughts),
  };
}
