import { connection } from "next/server";
import { isReady } from "@/lib/features/installation/is-ready";
import { logError } from "@/lib/server/log";

export async function GET(): Promise<Response> {
  await connection();
  try {
    const ready = await isReady(null, {});
    return Response.json(
      { status: ready ? "ready" : "another release's database" },
      { status: ready ? 200 : 503 },
    );
  } catch (error) {
    logError("readiness check", error);
    return Response.json({ status: "database unreachable" }, { status: 503 });
  }
}
