import { z } from "zod";
import { nameText } from "./text";

/** A switch that may come from a URL, as text. */
export const flag = z.union([z.boolean(), z.stringbool()]).default(false);

/** Over HTTP the file is the request's body, and everything else is in the query. */
export const upload = {
  fileName: nameText,
  bytes: z.instanceof(Uint8Array),
  /** Reads and checks the file, and stores nothing. */
  preview: flag,
};

/** A report lists this many problems, and counts the rest. */
export const problemsShown = 100;
