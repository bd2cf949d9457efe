import { writeFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";

type Flags = { project?: string; release?: string; ratings?: string; out?: string; json?: boolean };

export function addReport(program: Command): void {
  program
    .command("report")
    .description("write a self-contained HTML report with charts, tables and methods")
    .option("--project <name>", "its name or id, where there are several")
    .option("--release <name>", "the release; left out, the newest with a finished run")
    .addOption(
      new Option("--ratings <name>", "report on a file that was imported, in place of a release").conflicts(
        "release",
      ),
    )
    .option("-o, --out <file>", "where to write it (default: report.html)")
    .option("--json", "print the file's path and its figures as JSON")
    .action(async ({ out, json, ...names }: Flags) => {
      const { runCommand } = await import("./database-commands");
      const { file, data } = await runCommand("printableReport", names);
      const path = out ?? file.fileName;
      await writeFile(path, file.body).catch(({ code = "" }: NodeJS.ErrnoException) => {
        throw new AppError("invalid", message("report.errors.cannotWrite", { path, code }));
      });
      const { jsonText } = await import("./figure-text");
      console.log(json ? jsonText({ path, ...data }) : path);
    });
}
