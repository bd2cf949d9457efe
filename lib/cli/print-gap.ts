import { gapSection, systemsSection } from "@/lib/features/report/gap-sections";
import type { Block } from "@/lib/figures/report/report-html";
import { type Words, wordsFor } from "@/lib/figures/words";
import { runCommand } from "./database-commands";
import { figureText, jsonText } from "./figure-text";
import type { GapFlags } from "./gap";
import { oneLine } from "./text-table";

/** A terminal shows no charts. */
function blockText(block: Block, words: Words): string {
  if ("table" in block) return [figureText(block.table, words), ...block.table.notes.map(oneLine)].join("\n");
  if ("list" in block) return block.list.map((entry) => `- ${oneLine(entry)}`).join("\n");
  if ("finding" in block) return oneLine(block.finding);
  if ("note" in block) return oneLine(block.note);
  return "text" in block ? oneLine(block.text) : "";
}

export async function printGap({ json, ...names }: GapFlags): Promise<void> {
  const { gap, overlap, comparison } = await runCommand("printableGap", names);
  if (json) return console.log(jsonText({ ...gap, overlap, comparison }));
  const words = wordsFor();
  const sections = [
    gapSection({ gap, overlap }, words),
    ...(comparison?.others.length ? [systemsSection(comparison, words)] : []),
  ];
  const parts = sections.flatMap(({ title, blocks }) => [
    `== ${oneLine(title)} ==`,
    ...blocks.map((block) => blockText(block, words)),
  ]);
  console.log([gap.simulated && words.say("shell.simulated"), ...parts].filter(Boolean).join("\n\n"));
}
