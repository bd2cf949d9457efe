import type { ChatRequest } from "@/lib/models/chat-model";
import { seededRandom } from "@/lib/stats/random";
import type { CallResult } from "../runs/cached-call";

/** What a demo's model says. It reads nothing, so it drafts nothing. */
export async function simulatedScreening(request: ChatRequest): Promise<CallResult> {
  const sent = JSON.stringify(request);
  const text = JSON.stringify({
    reason: "Simulated verdict: no model read this.",
    hidden: seededRandom(sent)() < 0.7,
  });
  const unmeasured = { thinking: null, inputTokens: null, outputTokens: null, milliseconds: 0 };
  return {
    ok: true,
    cached: false,
    reply: { status: "complete", text, finishReason: "stop", sent, received: text, ...unmeasured },
  };
}
