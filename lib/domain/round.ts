import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { limits } from "./limits";
import { optionLetter } from "./pair";
import { requiredText } from "./text";

export const roundModes = ["unfitting", "fitting", "question"] as const;
export type RoundMode = (typeof roundModes)[number];

/** What a writer sends: a reply, or a question with its options and its key. */
export type Entry = { text: string; options: string[]; answer: number | null };

export function replyEntry(text: string): Entry {
  return { text, options: [], answer: null };
}

/** The verdict with which a verifier confirms the writer. For a question it says that the key is right. */
export function writersLabel(mode: RoundMode): boolean {
  return mode !== "unfitting";
}

export const questionEntry = z
  .object({
    text: requiredText(),
    options: z.array(requiredText()).max(limits.options),
    answer: z.int().nullable(),
  })
  .superRefine(({ options, answer }, context) => {
    const report = (field: keyof Entry, ...problem: Parameters<typeof message>): void =>
      context.addIssue({ code: "custom", path: [field], ...issueWith(message(...problem)) });
    if (options.length < 2) report("options", "forms.optionsMissing");
    const spelt = options.map(withoutStyle);
    const repeat = spelt.findIndex((option, index) => spelt.indexOf(option) < index);
    if (repeat >= 0) {
      const first = optionLetter(spelt.indexOf(spelt[repeat] ?? ""));
      report("options", "forms.optionsRepeat", { first, second: optionLetter(repeat) });
    }
    if (answer === null || options[answer] === undefined) report("answer", "forms.answerMissing");
  });

/** Case, spacing and punctuation do not make a new text. */
export function withoutStyle(text: string): string {
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[\s\p{P}]/gu, "") || text
  );
}

/** These fooled the model, and differ in what people then said. */
export const foolOutcomes = ["confirmed", "unverified", "overturned"] as const;

export const outcomes = [...foolOutcomes, "caught", "unreadable", "failed"] as const;
export type Outcome = (typeof outcomes)[number];
