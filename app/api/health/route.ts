import { connection } from "next/server";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";

export async function GET(): Promise<Response> {
  await connection();
  try {
    await db().$executeRaw`SELECT 1`;
    return Response.json({ status: "ok" });
  } catch (error) {
    logError("health check", error);
    return Response.json({ status: "database unreachable" }, { status: 503 });
  }
}
