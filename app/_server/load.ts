import { headers } from "next/headers";
import { notFound, redirect } from "next/navigation";
import { localPath, pathHeader } from "@/lib/domain/local-path";
import { isAppError } from "@/lib/server/errors";
import type { UseCase } from "@/lib/server/use-case";
import { currentActor } from "./current-actor";

async function signInAndBack(): Promise<string> {
  const next = localPath((await headers()).get(pathHeader));
  return next === "/" ? "/sign-in" : `/sign-in?${new URLSearchParams({ next })}`;
}

/** Calls a use case for a page, as the person who is signed in. */
export async function load<Input, Output>(call: UseCase<Input, Output>, input: Input): Promise<Output> {
  const actor = await currentActor();
  try {
    return await call(actor, input);
  } catch (error) {
    if (!isAppError(error)) throw error;
    if (error.code === "signedOut") redirect(await signInAndBack());
    // A page's input comes from its address, so bad input means that there is no such page.
    if (["notFound", "forbidden", "invalid"].includes(error.code)) notFound();
    throw error;
  }
}

/** For pages that anyone may open, and that differ for someone who is signed in. */
export async function loadIfSignedIn<Input, Output>(
  call: UseCase<Input, Output>,
  input: Input,
): Promise<Output | null> {
  return call(await currentActor(), input).catch((error) => {
    if (isAppError(error) && error.code === "signedOut") return null;
    throw error;
  });
}
