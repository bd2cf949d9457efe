import { Command } from "commander";

const program = new Command("implicata");
await program.parseAsync();
