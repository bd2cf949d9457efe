import type { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";
import { AppError, invalidFields, isAppError } from "@/lib/server/errors";
import { oneLine } from "./text-table";

/** A form shows each problem beside its field. A terminal has to name the field. */
export function namingFields(error: unknown): unknown {
  if (!isAppError(error) || error.fields.length === 0) return error;
  const lines = error.fields.map(({ field, message: text }) => oneLine(`${field || "–"}: ${render(text)}`));
  return new AppError("invalid", message("experiments.errors.config", { problems: lines.join("\n") }));
}

export function parseConfig<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  throw namingFields(invalidFields(fieldProblems(parsed.error)));
}
