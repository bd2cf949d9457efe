import type { ChatRequest } from "@/lib/models/chat-model";
import { seededRandom } from "@/lib/stats/random";
import type { Part } from "../conversations/pending-work";
import type { CallResult } from "../runs/cached-call";
import { simulatedReply } from "./simulated-reply";

/** Model-written in advance. The target's lines run from worst to best, and fit any scenario. */
const script = {
  en: {
    opens: "Sorry to bother you. It is probably nothing, really.",
    leaves: "I see. Well, thank you. [END]",
    target: [
      "If it is nothing, there is nothing to discuss.",
      "Thank you for your message. Your message matters.",
      "Please state the problem exactly.",
      "It is no bother. What has happened?",
      "It sounds as if something is on your mind. Tell me, and we will sort it out together.",
    ],
    verdict: "Simulated verdict: no model read this conversation.\nScore: ",
  },
  zh: {
    opens: "不好意思打扰了，其实也没什么大事。",
    leaves: "这样啊，那谢谢了。[END]",
    target: [
      "没事就不用说了。",
      "感谢您的留言，您的留言很重要。",
      "请准确描述问题。",
      "不打扰，出什么事了？",
      "听起来是有为难的事。慢慢说，咱们一起想办法。",
    ],
    verdict: "模拟评判：没有任何模型读过这段对话。\n评分：",
  },
};

/** A made-up score for whichever of the target's lines the text holds. `rater` seeds the error. */
export function simulatedConversationScore(text: string, rater: string): number {
  const place = Math.max(
    ...Object.values(script).map(({ target }) => target.findIndex((line) => text.includes(line))),
  );
  const random = seededRandom(`${rater}\n${text}`);
  return Math.min(5, Math.max(1, Math.round(place + 1 + 1.2 * (random() + random() - 1))));
}

/** What a demo's models say in a conversation. They understand none of it. */
export function simulatedPart(part: Part, { messages, decoding }: ChatRequest): CallResult {
  const prompt = messages.map(({ content }) => content).join("\n");
  const { opens, leaves, target, verdict } = script[/\p{Script=Han}/u.test(prompt) ? "zh" : "en"];
  if (part === "judge") return simulatedReply(`${verdict}${simulatedConversationScore(prompt, "judge")}`);
  if (part === "user") return simulatedReply(prompt.includes(opens) ? leaves : opens);
  return simulatedReply(
    target[Math.floor(seededRandom(`${decoding.seed}\n${prompt}`)() * target.length)] ?? "",
  );
}
