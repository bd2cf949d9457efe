import type { ImportPlan } from "@/lib/domain/import-plan";
import type { Project } from "@/lib/server/generated/client";
import type { Db } from "@/lib/server/runtime";
import type { Stored } from "../import-report";

export type Importing = { project: Project; userId: string; fileName: string; plan: ImportPlan };

/** `batches` are the JSON text of lists of the rows that the kind's `Preparer` made. They may begin before `found` is known. */
export type Store<Of> = (
  tx: Db,
  importing: Importing,
  found: Promise<Of>,
  batches: AsyncIterable<string>,
) => Promise<Stored>;
