import type { FileProblem } from "@/lib/formats/file-problem";
import { render } from "@/lib/messages/render";
import { oneLine } from "./text-table";

const mostShown = 50;

export function problemLines(path: string, problems: FileProblem[], level: "error" | "warning"): string[] {
  const lines = problems.slice(0, mostShown).map(({ row, field, message }) => {
    const place = [path, row === null ? null : `row ${row}`, field].filter((part) => part !== null);
    return oneLine(`${level}: ${place.join(", ")}: ${render(message)}`);
  });
  return problems.length > mostShown ? [...lines, `… and ${problems.length - mostShown} more.`] : lines;
}
