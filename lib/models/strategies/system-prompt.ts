import type { OptionsOf } from "@/lib/domain/experiments/strategy";
import { type Steps, speech, type Turn } from "./steps";

const wording = {
  en: {
    scene: ["Scene: ", "an everyday conversation, in which people often mean more than they say."],
    role: ["Your role: ", "the speaker whom the task names. Stay in that role."],
    tone: ["Tone: ", "natural, brief, and suited to how well the two of you know each other."],
  },
  zh: {
    scene: ["场景：", "一段日常对话，人们常常话里有话。"],
    role: ["你的角色：", "任务指定的说话人，请始终保持这个身份。"],
    tone: ["语气：", "自然、简短，符合双方的亲疏关系。"],
  },
};

/** A part that is left empty has a general wording, in the turn's language. */
export function* systemPrompt(turn: Turn, options: OptionsOf<"system-prompt">): Steps {
  const lines = (["scene", "role", "tone"] as const).map((part) => {
    const [heading, usual] = wording[turn.language][part];
    return `${heading}${options[part] || usual}`;
  });
  const { messages, decoding } = speech(turn);
  const system = { role: "system", content: lines.join("\n") } as const;
  return {
    said: yield { name: "reply", request: { messages: [system, ...messages], decoding } },
    thoughts: [],
  };
}
