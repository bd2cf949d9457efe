import type { FieldProblem } from "@/lib/domain/field-problems";
import { type Message, message } from "@/lib/messages/message";
import { AppError } from "./errors";

/** Refuses a file that has any problem. Each is reported as the field `ROW.COLUMN`. */
export function refuseProblems({
  problems,
  problemCount,
}: {
  problems: { row: number | null; field: string | null; message: Message }[];
  problemCount: number;
}): void {
  if (problemCount === 0) return;
  const fields: FieldProblem[] = problems.map((problem) => ({
    field: [problem.row, problem.field].filter((part) => part !== null).join("."),
    message: problem.message,
  }));
  throw new AppError("invalid", message("errors.fileHasProblems", { count: problemCount }), fields);
}
