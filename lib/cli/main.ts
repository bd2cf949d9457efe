import { Command, CommanderError } from "commander";
import { isAppError } from "@/lib/server/errors";
import { addAgreement } from "./agreement";
import { addArena } from "./arena";
import { addEval, addRun } from "./experiment";
import { addExport } from "./export";
import { addGap } from "./gap";
import { addImport } from "./import";
import { addItemsCheck } from "./items-check";
import { addMineCheck } from "./mine-check";
import { addModels } from "./models";
import { addOverlap } from "./overlap";
import { addReport } from "./report";
import { addResetPassword } from "./reset-password";
import { addServe } from "./serve";
import { addUpkeep } from "./upkeep";
import { addWorker } from "./worker";

const program = new Command("implicata").exitOverride().showHelpAfterError("Add --help to see the usage.");
for (const add of [
  addServe,
  addWorker,
  addImport,
  addExport,
  addRun,
  addEval,
  addArena,
  addAgreement,
  addGap,
  addReport,
  addOverlap,
  addItemsCheck,
  addMineCheck,
  addModels,
  addUpkeep,
  addResetPassword,
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  console.error(isAppError(error) ? error.message : error);
  process.exit(isAppError(error) ? error.exitCode : 1);
}
