import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Next's build reaches each package that it leaves out through a link named `PACKAGE-HASH`, and npm packs no links.
 * This makes it ask for the packages by their own names.
 * @param {string} build
 * @returns {void}
 */
export function unlinkExternals(build) {
  const links = join(build, "node_modules");
  if (!existsSync(links)) return;
  const names = readdirSync(links).flatMap((name) =>
    name.startsWith("@") ? readdirSync(join(links, name)).map((inner) => `${name}/${inner}`) : name,
  );
  for (const file of readdirSync(join(build, "server"), { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".js")) continue;
    const path = join(build, "server", file);
    const linked = readFileSync(path, "utf8");
    const plain = names.reduce(
      (text, name) => text.replaceAll(name, name.replace(/-[0-9a-f]{16}$/, "")),
      linked,
    );
    if (plain !== linked) writeFileSync(path, plain);
  }
  rmSync(links, { recursive: true });
}
