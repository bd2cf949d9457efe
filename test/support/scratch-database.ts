import { randomBytes } from "node:crypto";
import pg from "pg";

export type ScratchDatabase = { name: string; url: string; drop: () => Promise<void> };

/** Runs one statement on a connection of its own. */
export async function queryAt(url: string, sql: string): Promise<pg.QueryResultRow[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

export async function scratchDatabase(serverUrl: string, template = "template0"): Promise<ScratchDatabase> {
  const name = `implicata_test_${randomBytes(8).toString("hex")}`;
  await queryAt(serverUrl, `CREATE DATABASE ${name} TEMPLATE ${template}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    name,
    url: url.href,
    async drop() {
      // The plain form waits for connections that are closing, which would log an error if cut off.
      const drop = `DROP DATABASE ${name}`;
      await queryAt(serverUrl, drop).catch(() => queryAt(serverUrl, `${drop} WITH (FORCE)`));
    },
  };
}
