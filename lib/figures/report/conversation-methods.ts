import type { ConversationSummary } from "@/lib/domain/conversation";
import { conversationFinding, conversationTable } from "../conversation-scores";
import type { Words } from "../words";
import { type Common, ofAgreement, paragraph } from "./methods";
import type { Section } from "./report-html";

export type ConversationFacts = Common & {
  conversationRuns: ConversationSummary[];
  sample: Record<
    "number" | "seed" | "overlap" | "population" | "anchors" | "scored" | "answers" | "notBlind",
    number
  >;
};

export function conversationMethods(facts: ConversationFacts, words: Words): string[] {
  const { say } = words;
  const { scored, anchors, population, seed, overlap, answers, notBlind } = facts.sample;
  const runs = facts.conversationRuns.map((run) => {
    const { number, conversations, scenarios, maxTokens, temperature, topP, whole } = run;
    return paragraph([
      say("conversations.methods.run", {
        ...{ ...run.models, number, conversations, scenarios, maxTokens, temperature, topP },
        modelWritten: run.modelWrittenScenarios,
        seed: String(run.seed),
      }),
      say("conversations.summary.whole", { whole, conversations }),
    ]);
  });
  const checking = paragraph([
    say("conversations.sample.note", { scored, anchors, population, seed: String(seed) }),
    say("report.methods.scorers", { overlap, scored, answers }),
    say("report.methods.blind", { count: notBlind }),
    ...ofAgreement(facts, words),
    say("report.methods.software", { version: facts.version }),
  ]);
  return [...(facts.simulated ? [say("report.methods.simulated")] : []), ...runs, checking];
}

export function conversationSection(run: ConversationSummary, words: Words): Section {
  const { headline, notes } = conversationFinding(run, words);
  return {
    title: words.say("conversations.label", { number: run.number, target: run.target }),
    blocks: [{ finding: headline }, { note: notes.join(" ") }, { table: conversationTable(run, words) }],
  };
}
