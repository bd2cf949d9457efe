import { brokenEndings, type ConversationSummary } from "@/lib/domain/conversation";
import { type FigureTable, figureTable, storedName } from "./figure-table";
import type { Words } from "./words";

export function conversationFinding(
  { target, scores, whole, conversations, standings }: ConversationSummary,
  { say, list, name, number }: Words,
): { headline: string; notes: string[] } {
  const means = scores.flatMap(({ criterion, mean: { value } }) =>
    value === null
      ? []
      : say("conversations.summary.score", { criterion: name(criterion), mean: number(value, "score") }),
  );
  const counts = brokenEndings.flatMap((ending) => {
    const count = standings[ending];
    return count
      ? say("conversations.summary.count", { standing: say(`conversations.standings.${ending}`), count })
      : [];
  });
  return {
    headline: say(`conversations.summary.${means.length > 0 ? "headline" : "none"}`, {
      target,
      scores: list(means),
    }),
    notes: [
      say("conversations.summary.whole", { whole, conversations }),
      ...(counts.length > 0 ? [say("conversations.summary.leftOut", { counts: list(counts) })] : []),
      say("conversations.summary.judgeOnly"),
    ],
  };
}

export function conversationTable({ number, scores }: ConversationSummary, words: Words): FigureTable {
  const { say } = words;
  const about = {
    name: `conversation-run-${number}`,
    title: say("conversations.summary.title"),
    notes: [say("conversations.summary.note")],
  };
  return figureTable(about, scores, [
    {
      key: "criterion",
      header: say("conversations.summary.criterion"),
      cell: ({ criterion }) => ({ text: words.name(criterion), stored: storedName(criterion, words) }),
    },
    {
      key: "mean",
      header: say("conversations.summary.mean"),
      unit: "score",
      cell: ({ mean, scored }) => ({ estimate: mean, n: scored }),
    },
    {
      key: "scenarios",
      header: say("conversations.summary.scenarios"),
      unit: "count",
      cell: (row) => row.scenarios,
    },
    { key: "unscored", header: say("conversations.unscored"), unit: "count", cell: (row) => row.unscored },
    {
      key: "rubric_version",
      header: say("conversations.summary.version"),
      unit: "count",
      cell: (row) => row.version,
    },
  ]);
}
