import type { NextRequest } from "next/server";
import NextAuth from "next-auth";
import { authOptions } from "@/app/_server/auth-options";
import { handleOidc } from "@/app/_server/handle-oidc";

async function handle(
  request: NextRequest,
  context: { params: Promise<{ nextauth: string[] }> },
): Promise<Response> {
  const options = authOptions();
  return (await handleOidc(request, context, options)) ?? NextAuth(request, context, options);
}

export { handle as GET, handle as POST };
