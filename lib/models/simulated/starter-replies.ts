import { starterPairs } from "@/lib/domain/starter/pairs";

export type Grade = "reference" | "middling" | "unfitting";

const grades = new Map<string, Grade>(
  starterPairs.flatMap(({ reference, weakReplies }): [string, Grade][] => [
    ...reference.map((reply): [string, Grade] => [reply, "reference"]),
    [weakReplies.middling, "middling"],
    [weakReplies.unfitting, "unfitting"],
  ]),
);

/** Null for any text that is not one of the starter set's replies. */
export function gradeOf(reply: string): Grade | null {
  return grades.get(reply.trim()) ?? null;
}
