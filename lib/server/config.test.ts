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

const oidc = {
  IMPLICATA_OIDC_ISSUER: "https://login.example.org/lab/",
  IMPLICATA_OIDC_CLIENT_ID: "id",
  IMPLICATA_OIDC_CLIENT_SECRET: "secret",
};

test("a sign-in provider is set up whole or not at all, and over https", () => {
  expect(readConfig({ IMPLICATA_OIDC_ISSUER: "" }).oidc).toBeNull();
  expect(readConfig(oidc).oidc).toMatchObject({
    issuer: "https://login.example.org/lab",
    name: "login.example.org",
  });
  for (const name of Object.keys(oidc))
    expect(() => readConfig({ ...oidc, [name]: "" })).toThrow(`needs ${name}.`);
  expect(() => readConfig({ IMPLICATA_OIDC_NAME: "Lab" })).toThrow(Object.keys(oidc).join(", "));
  for (const issuer of ["http://login.example.org", "login.example.org", "https://login.example.org?a=b"]) {
    expect(() => readConfig({ ...oidc, IMPLICATA_OIDC_ISSUER: issuer })).toThrow("must be an https address");
  }
});
