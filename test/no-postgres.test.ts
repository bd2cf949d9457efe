import { test } from "vitest";

// Stands in for the "server" project where there is no Postgres to run it on.
test("the use cases work on a Postgres server", ({ skip }) => {
  const reason = "No Postgres server to test on. Install Postgres 15 or later, or set TEST_DATABASE_URL.";
  if (process.env.CI) throw new Error(reason);
  console.warn(`Skipped. ${reason}`);
  skip(reason);
});
