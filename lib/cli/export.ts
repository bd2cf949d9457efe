import { Argument, type Command, Option } from "commander";
import { exportedTables, exportFormats, tablesOfRuns } from "@/lib/domain/export-formats";
import { addProjectFlags } from "./import";
import type { Exported, ExportFlags } from "./run-export";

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
    .option("--release <name>", "for a dataset or a release; left out, the newest")
    .option("--licence <name>", "for a dataset's or a release's pairs that have none of their own")
    .option("--run <number>", `only this run's rows, for ${tablesOfRuns.join(", ")}`)
    .option("--names", "give people's names beside their pseudonyms")
    .option("--json", "print the path as JSON")
    .action(async (name: Exported, flags: ExportFlags) => {
      const { runExport } = await import("./run-export");
      const path = await runExport(name, flags);
      console.log(flags.json ? JSON.stringify({ path }) : path);
    });
}
