import { signIn } from "next-auth/react";
import { ApiFailure } from "../api/api";

/** Signs in and loads `path` afresh, so that nothing cached for the last person is shown. */
async function start(provider: string, credentials: Record<string, string>, path: string): Promise<void> {
  // By default it would send this page's address, which may hold a key.
  const result = await signIn(provider, { ...credentials, redirect: false, callbackUrl: "/" });
  if (result?.error) throw new ApiFailure({ code: "refused", message: result.error, fields: [] });
  if (!result?.ok) throw new Error("No answer to the sign-in");
  window.location.replace(path);
}

export const startSession = (email: string, password: string, path: string): Promise<void> =>
  start("credentials", { email, password }, path);

export const startSessionByKey = (key: string, path: string): Promise<void> =>
  start("return-key", { key }, path);
