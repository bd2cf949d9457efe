import { z } from "zod";
import { mapping } from "./mapping";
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

/** In a query, a mapping comes as JSON text. */
export const mappingInQuery = z
  .preprocess((given) => {
    try {
      return typeof given === "string" ? JSON.parse(given) : given;
    } catch {
      return given;
    }
  }, mapping)
  .default({});

/** A report lists this many problems, and counts the rest. */
export const problemsShown = 100;
