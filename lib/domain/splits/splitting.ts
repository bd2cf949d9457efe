import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "../field-problems";
import { seed } from "../run-settings";

/** From the one that a model may learn from, to the one that it must not. */
export const splits = ["train", "validation", "test"] as const;
export type Split = (typeof splits)[number];
export type BySplit = Record<Split, number>;

const percent = z.int().min(0).max(100);

export const splitting = z.discriminatedUnion("by", [
  z.object({
    by: z.literal("seed"),
    seed: seed.default(1),
    shares: z
      .object({ train: percent, validation: percent, test: percent })
      .refine(
        ({ train, validation, test }) => train + validation + test === 100,
        issueWith(message("splits.errors.shares")),
      ),
    /** Whether pairs stay where earlier releases with splits last had them. */
    keepEarlier: z.boolean().default(true),
  }),
  z.object({ by: z.literal("file") }),
]);

export type Splitting = z.output<typeof splitting>;

/** What can tie two pairs into one group. */
export const links = ["writer", "template", "row", "situation", "context", "nearDuplicate"] as const;
export type Link = (typeof links)[number];

export type SplitReport = {
  counts: BySplit;
  groups: number;
  largest: { pairs: number; links: Link[] };
  /** Pairs that so many others partly resemble that they were compared only with the likeliest. */
  crowded: number;
  /** What the shares come to, where they were missed. */
  missed: BySplit | null;
  /** Pairs whose group was held in the split that an earlier release gave it. */
  kept: number;
  /** Of the pairs that earlier releases with splits had: how many are in another now, and between train and test. */
  earlier: { shared: number; moved: number; acrossTest: number } | null;
  /** Groups with pairs both in and out of the test split. Only a file's splits can have any. */
  leaks: { groups: number; testPairs: number; links: Link[]; examples: [test: string, other: string][] };
  /** Pairs for which the file gave no split. */
  unlabelled: number;
};

const inFiles = new Map<string, Split>([
  ["train", "train"],
  ["training", "train"],
  ["validation", "validation"],
  ["valid", "validation"],
  ["val", "validation"],
  ["dev", "validation"],
  ["development", "validation"],
  ["test", "test"],
  ["testing", "test"],
]);

export function splitNamed(name: string | null): Split | null {
  return inFiles.get(name?.trim().toLowerCase() ?? "") ?? null;
}
