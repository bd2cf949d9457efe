import { connection } from "next/server";
import { getServerSession } from "next-auth";
import { cache } from "react";
import type { Actor } from "@/lib/server/authorize";
import { authOptions } from "./auth-options";

export const currentActor = cache(async (): Promise<Actor> => {
  // Keeps Next from rendering the page at build time, when no database is open.
  await connection();
  return (await getServerSession(authOptions()))?.actor ?? null;
});
