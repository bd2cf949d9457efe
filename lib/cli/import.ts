import type { Command } from "commander";
import { importKinds } from "@/lib/domain/import-fields";
import { parseScale } from "./agreement";
import { addMappingFlags } from "./mapping-flags";
import type { ImportFlags } from "./run-import";

const descriptions = {
  pairs: "add pairs to a project",
  outputs: "add what models answered elsewhere, as a run for each system",
  ratings: "add ratings made elsewhere, as a set of their own",
};

export function addProjectFlags(command: Command): Command {
  return command
    .option("--project <name>", "its name or id, where there are several")
    .option("--as <email>", "the admin to record this under; left out, the first");
}

export function addImport(program: Command): void {
  const parent = program.command("import").description("import a file of pairs, outputs or ratings");
  for (const kind of importKinds) {
    const command = parent
      .command(kind)
      .description(descriptions[kind])
      .argument("<file>", "CSV, TSV, XLSX, JSON, JSON Lines or Parquet");
    addMappingFlags(addProjectFlags(command), kind)
      .option("--preview", "show how the file's start would be read, and store nothing")
      .option("--skip-bad-rows", "import the good rows even if others have problems")
      .option("--bad-rows <file>", "write the bad rows there, with their reasons")
      .option("--json", "print the report as JSON")
      .action(async (path: string, flags: ImportFlags) => {
        const { runImport } = await import("./run-import");
        process.exitCode = await runImport(kind, path, flags);
      });
    if (kind === "pairs") command.option("--accept", "accept them without validation");
    if (kind === "ratings")
      command.option("--scale <min-max>", "the lowest and highest score (default: 1-5)", parseScale);
    if (kind === "outputs") {
      command
        .option("--release <name>", "the release that they answer; left out, the newest")
        .option("--judge <name>", "the model that scores their replies");
    }
  }
}
