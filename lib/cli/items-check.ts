import type { Command } from "commander";
import { addMappingFlags } from "./mapping-flags";
import type { ItemsFlags } from "./print-items";

export function addItemsCheck(program: Command): void {
  const check = program.command("items").description("work with files of pairs").command("check");
  addMappingFlags(check, "pairs")
    .description("read a file of pairs as an import would, and list its problems")
    .argument("<file>", "CSV, TSV, XLSX, JSON, JSON Lines or Parquet")
    .option("--json", "print the pairs and the problems as JSON")
    .action(async (path: string, flags: ItemsFlags) => {
      const { printItems } = await import("./print-items");
      process.exitCode = await printItems(path, flags);
    });
}
