import { type Command, Option } from "commander";
import type { OverlapFlags } from "./print-overlap";

export function addOverlap(program: Command): void {
  program
    .command("overlap")
    .description("measure BLEU-4 and ROUGE-L between replies and their references")
    .argument("<file>", "JSON Lines, JSON, CSV or TSV, with a candidate and its references in each row")
    .option("--json", "print the result as JSON")
    .addOption(
      new Option("--tokens <rules>", "how BLEU splits text; by default, as the references call for").choices([
        "13a",
        "zh",
      ]),
    )
    .action(async (path: string, flags: OverlapFlags) => {
      const { printOverlap } = await import("./print-overlap");
      process.exitCode = await printOverlap(path, flags);
    });
}
