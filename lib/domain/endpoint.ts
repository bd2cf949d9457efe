import { z } from "zod";
import { message } from "@/lib/messages/message";
import { issueWith } from "./field-problems";
import { serverKinds } from "./servers";
import { nameText, optionalText, requiredText } from "./text";

export const endpointKinds = ["instruct", "base", "closed"] as const;

const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url) && URL.canParse(url);

function isBare(url: string): boolean {
  if (!isWebAddress(url)) return true;
  const { username, password, search, hash } = new URL(url);
  return !(username || password || search || hash);
}

const connectionFields = z.object({
  /** Empty for a model that runs in the process. */
  baseUrl: optionalText(2000)
    .refine((url) => url === "" || isWebAddress(url), issueWith(message("forms.url")))
    // The address is shown to admins and in error messages, so it must hold no secret.
    .refine(isBare, issueWith(message("forms.urlCredentials")))
    .overwrite((url) => url.replace(/\/+$/, "").replace(/(\/chat)?\/completions$/, ""))
    .default(""),
  model: requiredText(1000),
  kind: z.enum(endpointKinds).default("instruct"),
  server: z.enum(serverKinds).default("other"),
  /** Left out, the stored key stays. Null removes it. */
  apiKey: requiredText(4000)
    .refine((key) => /^[!-~]*$/.test(key), issueWith(message("forms.apiKey")))
    .nullable()
    .optional(),
});

/** Every model but one that runs in the process has an address. */
export const hasAddress = z.refine<{ baseUrl?: string; server?: string }>(
  ({ baseUrl, server }) => server === "inprocess" || baseUrl !== "",
  { path: ["baseUrl"], when: ({ value }) => value instanceof Object, ...issueWith(message("forms.url")) },
);

/** What it takes to call a model. */
export const connection = connectionFields.check(hasAddress);

const price = z.number().min(0).max(100_000).nullable().default(null);

export const endpointSettings = connection.extend({
  name: nameText,
  family: optionalText(200).default(""),
  inputPrice: price,
  outputPrice: price,
  concurrency: z.int().min(1).max(256).default(4),
  requestsPerMinute: z.int().min(1).max(1_000_000).nullable().default(null),
  tokensPerMinute: z.int().min(1000).max(2_000_000_000).nullable().default(null),
});
