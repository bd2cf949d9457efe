import { beforeAll, inject } from "vitest";
import { Prisma } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { openEmbeddedCopy } from "./open-embedded-copy";

// Every test file starts on an empty installation. Its tests keep apart by each making a project.
beforeAll(async () => {
  await openEmbeddedCopy(inject("template").folder);
  const tables = Object.values(Prisma.ModelName).map((name) => `"${name}"`);
  await db().$executeRawUnsafe(`TRUNCATE pgboss.job, ${tables.join(", ")}`);
});
