import { Argument, type Command, Option } from "commander";
import { type ExportedTable, exportedTables, exportFormats } from "@/lib/domain/export-formats";
import { addProjectFlags } from "./import";
import type { ExportFlags } from "./run-export";

export function addExport(program: Command): void {
  const what = new Argument(
    "<what>",
    "a release as a Hugging Face dataset or as one table, or any other table",
  );
  addProjectFlags(
    program.command("export").description("write a project's data to a file or a dataset folder"),
  )
    .addArgument(what.choices(["dataset", "release", ...exportedTables]))
    .option("-o, --out <path>", "the file; for a dataset, a new folder or a .zip")
    .addOption(
      new Option("--format <format>", "left out, by the file's name; csv, or parquet for a dataset").choices(
        exportFormats,
      ),
    )
    .option("--release <name>", "left out, the newest")
    .option("--licence <name>", "for a release's pairs that have none of their own")
    .option("--run <number>", "only this run's outputs, verdicts, ratings or anchors")
    .option("--names", "give people's names beside their pseudonyms")
    .option("--json", "print the path as JSON")
    .action(async (name: ExportedTable | "dataset" | "release", flags: ExportFlags) => {
      const { runExport } = await import("./run-export");
      const path = await runExport(name, flags);
      console.log(flags.json ? JSON.stringify({ path }) : path);
    });
}
