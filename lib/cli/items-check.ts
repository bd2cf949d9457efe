import { type Command, Option } from "commander";
import type { ItemsFlags } from "./print-items";

export function addItemsCheck(program: Command): void {
  program
    .command("items")
    .description("work with files of pairs")
    .command("check")
    .description("read a file of pairs as an import would, and list its problems")
    .argument("<file>", "CSV, TSV, JSON Lines or JSON, with one pair a row")
    .option("--json", "print the pairs and the problems as JSON")
    .addOption(new Option("--answers-from <number>", "the number of the first option").choices(["0", "1"]))
    .action(async (path: string, flags: ItemsFlags) => {
      const { printItems } = await import("./print-items");
      process.exitCode = await printItems(path, flags);
    });
}
