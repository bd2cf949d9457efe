import { type MessageKey, message } from "@/lib/messages/message";
import { AppError } from "@/lib/server/errors";
import type { Project } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";

type Named = { id: string; name: string };

/** The one row with that name or id. Where none is asked for, the one that `usual` gives. An error lists the choices. */
export function findByName<Row extends Named>(
  rows: Row[],
  wanted: string | undefined,
  usual: Row | undefined,
  problem: MessageKey,
): Row {
  const [row, namesake] =
    wanted === undefined ? [usual] : rows.filter(({ id, name }) => wanted === id || wanted === name);
  if (row && !namesake) return row;
  const label = ({ id, name }: Named): string =>
    rows.filter((other) => other.name === name).length > 1 ? `${id} (“${name}”)` : `“${name}”`;
  throw new AppError("invalid", message(problem, { count: rows.length, names: rows.map(label).join(", ") }));
}

/** A project need not be named where it is the only one. */
export async function findProject(wanted: string | undefined): Promise<Project> {
  const projects = await db().project.findMany({ orderBy: { createdAt: "asc" } });
  return findByName(
    projects,
    wanted,
    projects.length === 1 ? projects[0] : undefined,
    "report.errors.whichProject",
  );
}
