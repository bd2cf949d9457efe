import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readConfig } from "./config";
import { loadSecret } from "./instance-secret";
import { runtime } from "./runtime";

test.for([
  ["DATABASE_URL", "mysql://example.org/db"],
  ["IMPLICATA_SECRET", "short"],
  ["IMPLICATA_PUBLIC_URL", "https://example.org/implicata"],
])("a bad %s is refused by name", ([name, value]) => {
  expect(() => readConfig({ [name]: value })).toThrow(name);
});

test("each installation makes a secret of its own, once, that only its user can read", () => {
  const configAt = (name) => readConfig({ IMPLICATA_DATA_DIR: join(runtime().config.dataDir, name) });
  const secret = loadSecret(configAt("one"));
  expect(secret.length).toBeGreaterThanOrEqual(32);
  expect(loadSecret(configAt("one"))).toBe(secret);
  expect(loadSecret(configAt("two"))).not.toBe(secret);
  expect(statSync(join(configAt("one").dataDir, "secret")).mode & 0o077).toBe(0);
});
