import type { CallResult } from "../runs/cached-call";

/** Words that no model wrote, in the shape of a model's answer. */
export function simulatedReply(text: string): CallResult {
  const unmeasured = { thinking: null, inputTokens: null, outputTokens: null, milliseconds: 0 };
  const marked = JSON.stringify({ simulated: true });
  return {
    ok: true,
    cached: false,
    reply: { status: "complete", text, finishReason: "stop", sent: marked, received: marked, ...unmeasured },
  };
}
