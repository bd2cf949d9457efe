import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { limits } from "./limits";

/** Trimmed text that Postgres can store and every export can write. It may be empty. */
export function optionalText(maxCharacters: number = limits.textCharacters): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxCharacters)
    .refine((value) => !value.includes("\0"), issueWith(message("forms.nul")))
    .refine((value) => value.isWellFormed(), issueWith(message("forms.brokenCharacter")));
}

export function requiredText(maxCharacters: number = limits.textCharacters): z.ZodString {
  return optionalText(maxCharacters).min(1);
}

export const nameText = requiredText(limits.nameCharacters);

/** For text that cannot be refused, such as a model's reply: unstorable characters become U+FFFD. */
export function storable(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}
