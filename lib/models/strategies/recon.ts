// Recursive Contemplation (Wang et al., 2023, arXiv 2310.01320), written from the paper's description.
import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import { aloud } from "./aloud";
import { type Note, type Steps, type ThoughtName, type Turn, think } from "./steps";

const wording = {
  en: {
    firstOrder: "For each of the others: what do you believe they know, want and really mean?",
    formulation: "Think about what you should achieve and how. Then write a draft of what you will say.",
    secondOrder:
      "Put yourself in the place of each of the others. How would they read your draft, and what would it tell them about you?",
    refinement: "Revise your draft, so that it has the effect that you want.",
  },
  zh: {
    firstOrder: "对其他每个人：你认为对方知道什么、想要什么、真正的意思是什么？",
    formulation: "想一想你要达到什么目的、怎样达到，然后写出你要说的话的草稿。",
    secondOrder: "站在其他每个人的角度想：他们会怎样理解你的草稿？会从中看出你的什么？",
    refinement: "修改你的草稿，使它达到你想要的效果。",
  },
};

/** `beliefs` is the `firstOrder` thought of the speaker's last turn, where there was one. */
export function* recon(turn: Turn, parts: OptionsOf<"recon">, beliefs?: string): Steps {
  const asks = wording[turn.language];
  const thoughts: Note[] = [];
  function* add(name: ThoughtName & keyof typeof asks, notes = thoughts): Steps<void> {
    thoughts.push(yield* think(turn, name, asks[name], notes, parts.thinkingTokens));
  }

  if (parts.firstOrder) yield* add("firstOrder", beliefs ? [{ name: "firstOrder", text: beliefs }] : []);
  if (parts.formulation) yield* add("formulation");
  else if (parts.secondOrder || parts.refinement)
    thoughts.push({ name: "draft", text: (yield* aloud(turn, "draft", thoughts)).text });
  if (parts.secondOrder) yield* add("secondOrder");
  const said = yield* parts.refinement
    ? aloud(turn, "revision", thoughts, asks.refinement)
    : aloud(turn, "reply", thoughts);
  return { said, thoughts };
}
