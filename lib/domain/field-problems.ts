import type { z } from "zod";
import { type Message, message } from "@/lib/messages/message";

/** What is wrong with one field. Nested fields are joined with dots, as in `options.2`. */
export type FieldProblem = { field: string; message: Message };

/** The options that make a zod refinement report a message from the catalogue. */
export function issueWith(text: Message): { params: { message: Message } } {
  return { params: { message: text } };
}

export function fieldProblems(error: z.ZodError): FieldProblem[] {
  return error.issues.map((issue) => ({ field: issue.path.join("."), message: describe(issue) }));
}

function describe(issue: z.core.$ZodIssue): Message {
  switch (issue.code) {
    case "custom":
      return (issue.params?.message as Message | undefined) ?? message("forms.invalid");
    case "invalid_type":
      return /received (undefined|null)$/.test(issue.message)
        ? message("forms.required")
        : message("forms.wrongType", { expected: issue.expected });
    case "too_small": {
      const limit = Number(issue.minimum);
      if (issue.origin === "array") return message("forms.tooFew", { limit });
      if (issue.origin !== "string") return message("forms.tooSmall", { limit });
      return limit === 1 ? message("forms.required") : message("forms.tooShort", { limit });
    }
    case "too_big": {
      const limit = Number(issue.maximum);
      if (issue.origin === "array") return message("forms.tooMany", { limit });
      return message(issue.origin === "string" ? "forms.tooLong" : "forms.tooLarge", { limit });
    }
    case "invalid_value":
      return message("forms.notOneOf", { choices: issue.values.join(", ") });
    case "unrecognized_keys":
      return message("forms.unknownKeys", { keys: issue.keys.join(", ") });
    case "invalid_union":
      return "options" in issue && issue.options
        ? message("forms.notOneOf", { choices: issue.options.join(", ") })
        : message("forms.invalid");
    case "invalid_format":
      return message(issue.format === "email" ? "forms.email" : "forms.invalid");
    default:
      return message("forms.invalid");
  }
}
