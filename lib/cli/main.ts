import { Command } from "commander";
import { addAgreement } from "./agreement";
import { addItemsCheck } from "./items-check";

const program = new Command("implicata");
addAgreement(program);
addItemsCheck(program);
await program.parseAsync();
