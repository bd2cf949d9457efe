import type { ChatRequest } from "@/lib/models/chat-model";
import { fencedReplies } from "@/lib/models/prompts/fence";
import { preferenceLanguage } from "@/lib/models/prompts/preference";
import { simulatedModel, simulatedQuality } from "@/lib/models/simulated-model";
import { seededRandom } from "@/lib/stats/random";
import type { CallResult } from "../runs/cached-call";

/** In points of quality, chosen so that the demo has verdicts that flip. */
const firstPositionBonus = 0.35;

const wording = {
  en: "Simulated verdict: no model read these replies.\nBetter: ",
  zh: "模拟评判：没有任何模型读过这些回复。\n更好：",
};

/** What a simulated model says in a trial. It knows no preference prompt, so that answer is acted out here. */
export async function simulatedVerdict(
  model: string,
  criterion: string,
  request: ChatRequest,
): Promise<CallResult> {
  const result = await simulatedModel(model)(request);
  if (!result.ok) return result;
  const prompt = request.messages.at(-1)?.content ?? "";
  const language = preferenceLanguage(prompt);
  if (!language) return { ...result, cached: false };

  const [first = 0, second = 0] = fencedReplies(prompt).map((reply) => simulatedQuality(reply, criterion));
  const noise = seededRandom(`${model}\n${prompt}`)() - 0.5;
  const text = wording[language] + (first + firstPositionBonus + noise > second ? "A" : "B");
  const received = JSON.stringify({ simulated: true, content: text });
  return { ok: true, reply: { ...result.reply, text, received }, cached: false };
}
