import { type Command, InvalidArgumentError, Option } from "commander";
import type { ImportKind } from "@/lib/domain/import-fields";

export type MappingFlags = {
  mapping?: string;
  map?: [string, string][];
  fill?: [string, string][];
  sheet?: string;
  answersFrom?: "0" | "1";
  judges?: string;
};

/** A column's name may hold an equals sign, and so may a value. A field's name never does. */
const pairs =
  (cutAt: "indexOf" | "lastIndexOf") =>
  (text: string, before: [string, string][] = []): [string, string][] => {
    const at = text[cutAt]("=");
    if (at < 1) throw new InvalidArgumentError("Give two names with = between them.");
    return [...before, [text.slice(0, at), text.slice(at + 1)]];
  };

export function addMappingFlags(command: Command, kind: ImportKind): Command {
  command
    .option("--map <column=field>", "say what a column holds; repeat it for each", pairs("lastIndexOf"))
    .option("--fill <field=value>", "a value for the rows that give none", pairs("indexOf"))
    .option("--sheet <name>", "the workbook's sheet to read")
    .option("--mapping <file>", "all of these as JSON, as the Import page shows them");
  return kind === "ratings"
    ? command.option(
        "--judges <names>",
        "where the file gives no kinds: the raters that are judges, with commas",
      )
    : command.addOption(
        new Option("--answers-from <number>", "the number of the first option").choices(["0", "1"]),
      );
}
