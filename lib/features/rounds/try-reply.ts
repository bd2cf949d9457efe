import { replyEntry } from "@/lib/domain/round";
import { requiredText } from "@/lib/domain/text";
import { defineUseCase } from "@/lib/server/use-case";
import { atSituation, makeAttempt } from "./make-attempt";

/** Shows the live model a reply, fitting or not as the round asks, and returns its verdict. */
export const tryReply = defineUseCase({
  permission: "rounds:play",
  input: atSituation.extend({ reply: requiredText() }),
  run: (access, { reply, ...place }) => makeAttempt(access, place, "reply", replyEntry(reply)),
});
