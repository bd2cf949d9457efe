// Prints the SQL for the changes to prisma/schema since a commit (HEAD unless one is named): the start
// of a new migration. It needs DATABASE_URL to name any Postgres server, and changes nothing there. It
// uses the WebAssembly build of Prisma's schema engine, because the native one has to be downloaded.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { root } from "./steps.js";

const binary = readFileSync(join(root, "node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm"));
const imports = /** @type {WebAssembly.Imports} */ (
  /** @type {unknown} */ ({ "./schema_engine_bg.js": bindings })
);
const { instance } = await WebAssembly.instantiate(binary, imports);
bindings.__wbg_set_wasm(instance.exports);
/** @type {(() => void) | undefined} */ (instance.exports.__wbindgen_start)?.();

const folder = join(root, "prisma/schema");
const files = readdirSync(folder).map((path) => ({
  path,
  content: readFileSync(join(folder, path), "utf8"),
}));
const engine = await bindings.SchemaEngine.new(
  { datamodels: files.map(({ path, content }) => [path, content]) },
  () => undefined,
  bindMigrationAwareSqlAdapterFactory(new PrismaPg({ connectionString: process.env.DATABASE_URL })),
);
/** @type {(...args: string[]) => string} */
const git = (...args) => execFileSync("git", args, { cwd: root, encoding: "utf8" });
const commit = process.argv[2] ?? "HEAD";
const before = git("ls-tree", "--name-only", commit, "prisma/schema/")
  .split("\n")
  .filter(Boolean)
  .map((path) => ({ path, content: git("show", `${commit}:${path}`) }));
const { stdout } = await engine.diff({
  from: before.length > 0 ? { tag: "schemaDatamodel", files: before } : { tag: "empty" },
  to: { tag: "schemaDatamodel", files },
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});
process.stdout.write(stdout ?? "", () => process.exit(0));
