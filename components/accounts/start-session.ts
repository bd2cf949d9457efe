import { signIn } from "next-auth/react";
import { ApiFailure } from "../api/api";

/** Signs in and loads `path` afresh, so that nothing cached for the last person is shown. */
export async function startSession(email: string, password: string, path: string): Promise<void> {
  const result = await signIn("credentials", { email, password, redirect: false });
  if (result?.error) throw new ApiFailure({ code: "refused", message: result.error, fields: [] });
  if (!result?.ok) throw new Error("No answer to the sign-in");
  window.location.assign(path);
}
