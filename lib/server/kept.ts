// Slow work is kept in memory, and in the database for the next start. A key must name everything that its work
// depends on, so what is kept is never stale. The build is part of every key, so no format needs a version.
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import { constants, gunzip, gzip } from "node:zlib";
import { db, runtime } from "./runtime";
import { sha256 } from "./sha256";

/** Quicker work is not worth a write. */
const slowMs = 100;
const mostRows = 500;

const hashOf = (key: string): string => sha256(`${runtime().build} ${key}`);

function remember(hash: string, value: unknown, size: number): void {
  runtime().kept.set(hash, { value }, { size });
}

async function recallStored<T>(hash: string): Promise<T | undefined> {
  // As hex text or a byte array, the drivers would take several times as long over it.
  const [row] = await db().$queryRaw<{ value: string }[]>`
    UPDATE "KeptWork" SET "usedAt" = now() WHERE "key" = ${hash} RETURNING encode("value", 'base64') AS "value"`;
  if (!row) return undefined;
  const bytes = await promisify(gunzip)(Buffer.from(row.value, "base64"), { chunkSize: 1 << 20 });
  const value: T = deserialize(bytes);
  remember(hash, value, bytes.length);
  return value;
}

async function store(hash: string, bytes: Buffer): Promise<void> {
  const packed = await promisify(gzip)(bytes, { level: constants.Z_BEST_SPEED, chunkSize: 1 << 20 });
  await db().$executeRaw`
    INSERT INTO "KeptWork" ("key", "value") VALUES (${hash}, decode(${packed.toString("base64")}, 'base64'))
    ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value", "usedAt" = now()`;
  await db().$executeRaw`
    DELETE FROM "KeptWork" WHERE "key" IN (
      SELECT "key" FROM "KeptWork" ORDER BY "usedAt" DESC OFFSET ${mostRows} FOR UPDATE SKIP LOCKED)`;
}

/** Does the work, and keeps its result in place of whatever the key held. */
export async function keep<T>(key: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const value = await work();
  const slow = performance.now() - start >= slowMs;
  const [hash, bytes] = [hashOf(key), serialize(value)];
  remember(hash, value, bytes.length);
  if (slow) await store(hash, bytes);
  return value;
}

/** What the key holds. Work that is still under way is not waited for. */
export async function recall<T>(key: string): Promise<T | undefined> {
  const hash = hashOf(key);
  return (runtime().kept.get(hash)?.value as T | undefined) ?? recallStored<T>(hash);
}

/** What the key holds, or else the work's result. Callers that come meanwhile share it. Not for use in a transaction. */
export function kept<T>(key: string, work: () => Promise<T>): Promise<T> {
  const { underWay } = runtime();
  const result =
    (underWay.get(key) as Promise<T> | undefined) ??
    recall<T>(key)
      .then((value) => (value === undefined ? keep(key, work) : value))
      .finally(() => underWay.delete(key));
  underWay.set(key, result);
  return result;
}
