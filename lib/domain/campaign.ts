import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { languageTag, phenomenonName } from "./pair";
import { nameText, requiredText } from "./text";

/** The kinds of work that a campaign pays for. A try is one attempt to fool a model. */
export const paidWork = ["write", "validate", "try", "verify"] as const;
export type PaidWork = (typeof paidWork)[number];

export const rateNames = ["writeCents", "validateCents", "tryCents", "verifyCents", "foolCents"] as const;
export type Rates = Record<(typeof rateNames)[number], number>;

/** Each has a hundredth as its smallest unit. */
export const currencies = ["GBP", "USD", "EUR", "CNY", "AUD", "CAD", "CHF", "INR"] as const;
export const entries = ["prolific", "link", "invite"] as const;

const cents = z.int().min(0).max(100_000);
const cap = z.int().min(0).max(2000);
const prolificCode = z
  .string()
  .trim()
  .refine((code) => /^[\w-]{1,64}$/.test(code), issueWith(message("campaigns.errors.code")));

export const campaignTerms = z.object({
  name: nameText,
  entry: z.enum(entries),
  completionCode: prolificCode.nullable(),
  screenedOutCode: prolificCode.nullable(),
  consent: requiredText(),
  languages: z
    .array(languageTag)
    .min(1)
    .max(10)
    .overwrite((tags) => [...new Set(tags)]),
  targets: z
    .array(
      z.object({ phenomenon: phenomenonName, language: languageTag, pairs: z.int().min(1).max(1_000_000) }),
    )
    .max(1000),
  practiceItems: z.int().min(0).max(20),
  testItems: z.int().min(0).max(40),
  passMark: z.number().min(0).max(1),
  places: z.int().min(1).max(100_000).nullable(),
  writeCap: cap,
  validateCap: cap,
  tryCap: cap,
  verifyCap: cap,
  currency: z.enum(currencies),
  writeCents: cents,
  validateCents: cents,
  tryCents: cents,
  verifyCents: cents,
  foolCents: cents,
  baseCents: cents,
  budgetCents: z.int().min(0).max(2_000_000_000).nullable(),
});

export type CampaignTerms = z.infer<typeof campaignTerms>;

export const defaultTerms: Omit<CampaignTerms, "name" | "consent" | "entry"> = {
  completionCode: null,
  screenedOutCode: null,
  languages: ["en"],
  targets: [],
  practiceItems: 2,
  testItems: 6,
  passMark: 0.65,
  places: null,
  writeCap: 4,
  validateCap: 20,
  tryCap: 0,
  verifyCap: 0,
  currency: "GBP",
  writeCents: 0,
  validateCents: 0,
  tryCents: 0,
  verifyCents: 0,
  foolCents: 0,
  baseCents: 0,
  budgetCents: null,
};

/** Prolific's ids are 24 hexadecimal digits. This lets in no comma, and no placeholder that was left unfilled. */
export const prolificId = z
  .string()
  .trim()
  .toLowerCase()
  .refine((id) => /^[a-z0-9][\w-]{0,63}$/.test(id), issueWith(message("campaigns.errors.prolificId")));

export const prolificIds = z.object({ prolificPid: prolificId, studyId: prolificId, sessionId: prolificId });

export function completionUrl(code: string): string {
  return `https://app.prolific.com/submissions/complete?cc=${code}`;
}
