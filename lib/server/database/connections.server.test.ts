import { expect, onTestFinished, test } from "vitest";
import { queryAt } from "@/test/support/scratch-database";
import { runtime } from "../runtime";
import { openServer } from "./server";

test("a database that cannot be opened is named as the cause", async () => {
  const url = new URL(runtime().config.databaseUrl);
  url.pathname += "_absent";
  await expect(openServer(url.href)).rejects.toThrow(
    /Could not connect to the database at DATABASE_URL: .*_absent/,
  );
});

test("a connection that the server ends while it is lent out does not end the process", async () => {
  const url = runtime().config.databaseUrl;
  const { pool, close } = await openServer(url);
  onTestFinished(close);
  const client = await pool.connect();
  const { rows } = await client.query("SELECT pg_backend_pid() AS pid");
  const ended = new Promise((resolve) => client.once("end", resolve));
  await queryAt(url, `SELECT pg_terminate_backend(${rows[0].pid})`);
  await ended;
  client.release();
  expect((await pool.query("SELECT 1 AS one")).rows).toEqual([{ one: 1 }]);
});
