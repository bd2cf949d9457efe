import { questionEntry } from "@/lib/domain/round";
import { defineUseCase } from "@/lib/server/use-case";
import { atSituation, makeAttempt } from "./make-attempt";

/** Asks the live model a writer's question about the situation, and returns its choice. */
export const tryQuestion = defineUseCase({
  permission: "rounds:play",
  input: atSituation.extend({ question: questionEntry }),
  run: (access, { question, ...place }) => makeAttempt(access, place, "question.text", question),
});
