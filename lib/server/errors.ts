import type { FieldProblem } from "@/lib/domain/field-problems";
import type { Message } from "@/lib/messages/message";
import { render } from "@/lib/messages/render";

const outcomes = {
  invalid: { httpStatus: 400, exitCode: 2 },
  signedOut: { httpStatus: 401, exitCode: 1 },
  forbidden: { httpStatus: 403, exitCode: 1 },
  notFound: { httpStatus: 404, exitCode: 2 },
  wrongMethod: { httpStatus: 405, exitCode: 2 },
  conflict: { httpStatus: 409, exitCode: 1 },
  tooLarge: { httpStatus: 413, exitCode: 2 },
  rateLimited: { httpStatus: 429, exitCode: 1 },
  unavailable: { httpStatus: 503, exitCode: 1 },
} as const;

export type ErrorCode = keyof typeof outcomes;

/** A failure that a person can understand and act on. Anything else that is thrown is a bug. */
export class AppError extends Error {
  override readonly name = "AppError";
  readonly httpStatus: number;
  readonly exitCode: number;

  constructor(
    readonly code: ErrorCode,
    readonly problem: Message,
    readonly fields: FieldProblem[] = [],
  ) {
    super([problem, ...fields.map((field) => field.message)].map((text) => render(text)).join(" "));
    this.httpStatus = outcomes[code].httpStatus;
    this.exitCode = outcomes[code].exitCode;
  }
}

/** Goes by name, because the CLI and the web app each bundle their own copy of the class. */
export function isAppError(error: unknown): error is AppError {
  return error instanceof Error && error.name === "AppError";
}

export function invalidFields(fields: FieldProblem[]): AppError {
  return new AppError("invalid", { key: "errors.invalidInput" }, fields);
}

export function invalidField(field: string, problem: Message): AppError {
  return invalidFields([{ field, message: problem }]);
}

/** Also the answer for what exists but belongs to another project, so that nothing leaks. */
export function notFound(): AppError {
  return new AppError("notFound", { key: "errors.notFound" });
}

export function found<T>(row: T | null | undefined): T {
  if (row === null || row === undefined) throw notFound();
  return row;
}
