import { findCandidates } from "@/lib/domain/mining/find-candidates";
import { miningLimits, miningRule } from "@/lib/domain/mining/rule";
import { optionalText, requiredText } from "@/lib/domain/text";
import { defineUseCase, inProject } from "@/lib/server/use-case";

/** Whether a rule, saved or not, finds `turn` when it follows `previous`. */
export const tryRule = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    rule: miningRule,
    previous: optionalText(miningLimits.turnCharacters).default(""),
    turn: requiredText(miningLimits.turnCharacters),
  }),
  async run(_, { rule, previous, turn }): Promise<{ found: boolean }> {
    const turns = [previous, turn].map((text) => ({ speaker: null, text, scene: 0 }));
    return {
      found: findCandidates(turns, [{ ...rule, enabled: true }]).some(({ position }) => position === 1),
    };
  },
});
