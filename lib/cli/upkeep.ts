import type { Command } from "commander";

export function addUpkeep(program: Command): void {
  const upkeep = (): Promise<typeof import("./run-upkeep")> => import("./run-upkeep");
  program
    .command("backup")
    .description("write the whole installation to one file, while it runs or not")
    .argument("[file]", "left out, a name with the time in it")
    .option("--json", "print the summary as JSON")
    .action(async (file: string | undefined, { json }: { json?: boolean }) =>
      (await upkeep()).runBackup(file, json),
    );
  program
    .command("restore")
    .description("load a backup into a new data folder, or the empty database at DATABASE_URL, and check it")
    .argument("<file>", "what backup wrote")
    .option("--json", "print the summary as JSON")
    .action(async (file: string, { json }: { json?: boolean }) => (await upkeep()).runRestore(file, json));
  program
    .command("doctor")
    .description("check the settings, the database, stored keys and jobs; exit 2 if something fails")
    .option("--json", "print the checks as JSON")
    .action(async ({ json }: { json?: boolean }) => {
      process.exitCode = await (await upkeep()).runDoctor(json);
    });
}
