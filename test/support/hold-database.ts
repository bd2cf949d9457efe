// A program for tests to kill. It stores one row, says so, and keeps the database open.
import { readConfig } from "@/lib/server/config";
import { openRuntime } from "@/lib/server/open-runtime";
import { db } from "@/lib/server/runtime";

await openRuntime(readConfig());
await db().user.create({ data: { name: "Survivor", email: "survivor@example.org" } });
console.log("stored");
