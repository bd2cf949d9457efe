import { existsSync, readdirSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** Debian keeps the server's programs off the PATH. */
const debian = "/usr/lib/postgresql";

/** @returns {string | undefined} The folder that holds `postgres` and `initdb`, if there is one. */
export function postgresBinaries() {
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  return [...(process.env.PATH ?? "").split(delimiter), ...versions.map((name) => join(debian, name, "bin"))]
    .map((folder) => join(folder, "postgres"))
    .filter((program) => existsSync(program))
    .map((program) => dirname(realpathSync(program)))
    .find((folder) => existsSync(join(folder, "initdb")));
}
